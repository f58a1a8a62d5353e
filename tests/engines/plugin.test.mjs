// The plug-in's tests are in one process, so that they share one packed package and one browser.
import './plugin/objects.mjs';
import './plugin/tiles.mjs';
import './plugin/colliders.mjs';
import './plugin/scenes.mjs';
import './plugin/modules.mjs';
