// Hits and crushes, as events.
#ifndef CAROM_DYNAMICS_REPORTS_H
#define CAROM_DYNAMICS_REPORTS_H

#include "core/dynamics/islands/constraints.h"

// Notes a hit for each of the two bodies that reports them. `time` is not before `step->now`.
void carom_report_hit_event(carom_step *step, const step_contact *contact, double impulse, double time);
// Notes the hits among the contacts of a job, given the impulse of each or 0. The pieces of a pair that face
// one way give one hit between them.
void carom_report_hits(const step_job *job, double *impulses);
// For a contact with a solid that has jammed. A character gives way, and anything else crushes the dynamic
// body.
void carom_resolve_jam(carom_step *step, step_contact *contact);
// Notes that `b` has pressed further into `a`.
void carom_report_crush(carom_step *step, const step_contact *contact);

#endif
