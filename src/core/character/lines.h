// A line has no inside to tell its sides apart, and a one-way platform lets go of what has sunk into it. So a
// mover that has no area keeps a gap from lines, and any mover is kept on top of its platform.
#ifndef CAROM_CHARACTER_LINES_H
#define CAROM_CHARACTER_LINES_H

#include "core/character/mover.h"

// Moved by `offset`, how near it is to lying on a line. It may give infinity for more than CAROM_RESTING.
double carom_mover_gap_to_line(const carom_mover *mover, carom_vec offset);
// A leg can end too near a line: in a wedge that leaves no room for a nudge, or by rounding far from the
// origin. It then goes back toward `from`.
void carom_mover_back_off(carom_mover *mover, carom_vec from);
// If its gap from a line kept it from reaching the body in `hit`, this makes `hit` name that line instead.
void carom_mover_attribute_hit_to_line(const carom_mover *mover, carom_hit *hit);
// The move that restores its gap from a line, and lifts it if it has sunk into a one-way platform by
// rounding.
carom_vec carom_mover_nudge(const carom_mover *mover);
// Makes that move, as far as it can.
void carom_mover_keep_clear(carom_mover *mover);
// Where a leg meets a line at a very shallow angle, rounding hides the crossing from a sweep. This finds the
// time, before `until`, at which such a leg comes within the gap.
bool carom_mover_meets_line_obliquely(const carom_mover *mover, carom_vec leg, double until,
                                      carom_shape_cast *out);
// If the leg would run on to a line from its end, it steps aside, away from whatever leads up to that line.
void carom_mover_step_off_line(carom_mover *mover, carom_vec leg);

#endif
