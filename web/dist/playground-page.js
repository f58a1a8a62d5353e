(self.caromParts ??= {}).page = () => {
/*! Licence notices for: Carom

---- Carom ----

MIT License

Copyright (c) the Carom contributors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
"use strict";(()=>{var vs=Object.create;var Et=Object.defineProperty;var ks=Object.getOwnPropertyDescriptor;var Ss=Object.getOwnPropertyNames;var Es=Object.getPrototypeOf,As=Object.prototype.hasOwnProperty;var Ts=(n,e)=>()=>{try{return e||n((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}};var Ms=(n,e,t,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let s of Ss(e))!As.call(n,s)&&s!==t&&Et(n,s,{get:()=>e[s],enumerable:!(o=ks(e,s))||o.enumerable});return n};var Ge=(n,e,t)=>(t=n!=null?vs(Es(n)):{},Ms(e||!n||!n.__esModule?Et(t,"default",{value:n,enumerable:!0}):t,n));var Oe=Ts((Za,_t)=>{_t.exports=Carom});var Is="edited-scene.js",le=class extends Error{constructor(e,t){super(e),this.line=t}},on=({message:n,line:e})=>e?`Line ${e}: ${n}`:n;function sn(n){if(n instanceof le)return n;if(!(n instanceof Error))return new le(String(n));let e=parseInt(String(n.stack).split(`${Is}:`)[1]??"");return new le(n.name==="Error"?n.message:String(n),e||void 0)}var ae=[{id:"zones",name:"Zones",group:"Lessons"},{id:"rectangles",name:"Rectangles",group:"Lessons"},{id:"obstacles",name:"Obstacles",group:"Lessons"},{id:"ball",name:"Ball",group:"Lessons"},{id:"dungeon",name:"Dungeon",group:"Lessons"},{id:"pinball",name:"Pinball",group:"Showcase"},{id:"towers",name:"Towers",group:"Showcase"},{id:"car",name:"Car",group:"Showcase"},{id:"fruit",name:"Fruit",group:"Showcase"},{id:"bullets",name:"Bullets",group:"Showcase"},{id:"platformer",name:"Platformer",group:"Showcase"},{id:"billiards",name:"Billiards",group:"Showcase"},{id:"pile",name:"Pile",group:"Showcase"},{id:"shapes",name:"Shapes",group:"Showcase"},{id:"light",name:"Light",group:"Showcase"},{id:"swarm",name:"Swarm",group:"Showcase"},{id:"level",name:"Tiled and LDtk",group:"Your own"},{id:"blank",name:"Blank scene",group:"Your own"}];function F(n,e){let t=document.getElementById(n);if(!(t instanceof(e??HTMLElement)))throw new Error(`The page has no #${n}.`);return t}function V(n,e,...t){let o=Object.assign(document.createElement(n),e);return o.append(...t),o}function we(n,e){n.textContent!==e&&(n.textContent=e)}function rn(n,e){if(!e)return;let[t,o]=[n.getBoundingClientRect(),e.getBoundingClientRect()];n.scrollLeft+=(o.left+o.right-t.left-t.right)/2}var Os=n=>V("p",{},...n.split("`").map((e,t)=>t%2?V("code",{},e):e));function Ls(n){let e=ae.findIndex(r=>r.id===n),[{group:t},o]=[ae[e],ae[e+1]],s=F("next",HTMLAnchorElement);s.hidden=t!=="Lessons",!s.hidden&&(s.href=`#scene=${o.id}`,s.textContent=`${o.group===t?"Next lesson":"On to the showcase"}: ${o.name} \u2192`,s.onclick=()=>scrollTo(0,0))}function At(n,{title:e,about:t},o){Ls(n),document.title=`${e} \xB7 Carom`,F("title").textContent=e,F("edited").hidden=!o,F("about").replaceChildren(...t.split(/\n\s*\n/).map(Os))}var Tt=2*Math.PI,Rs=/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i,Ps=new Map([["1",!0],["true",!0],["0",!1],["false",!1]]);function Q(n){let e=String(n);return`\u201C${e.length>40?`${e.slice(0,40)}\u2026`:e}\u201D`}var an=n=>n.limits??[n.min??-1e9,n.max??1e9],ln=n=>typeof n.value=="number";function ze(n,e,t){let o=String(t),s=d=>({value:e.value,problem:`${n} must be ${d}, not ${Q(o)}.`});if("choices"in e)return e.choices.includes(o)?{value:o}:s(`one of ${e.choices.join(", ")}`);if(typeof e.value=="string")return o.length<=4e3?{value:o}:s("at most 4000 characters");if(!ln(e)){let d=Ps.get(o);return d===void 0?s("1 or 0"):{value:d}}let[r,a]=an(e),i=o.length<40&&Rs.test(o)?Number(o):NaN;if(i>=r&&i<=a&&(!e.integer||Number.isInteger(i)))return{value:i};let l=e.unit?` ${e.unit}`:"";return s(`a ${e.integer?"whole ":""}number from ${r} to ${a}${l}`)}function $s(n,e){if(!ln(n)||n.unit!=="radians")return e;let[[t,o],s]=[an(n),Number(e)],r=s-Tt*Math.round((s-(t+o)/2)/Tt);return(s<t||s>o)&&r>=t&&r<=o?r:e}function $n(n,e){let t=Object.fromEntries(Object.entries(n).map(([s,{value:r}])=>[s,r])),o=[];for(let[s,r]of Object.entries(e)){let a=Object.hasOwn(n,s)?n[s]:void 0;if(!a){o.push(`This scene has no parameter ${Q(s)}.`);continue}let{value:i,problem:l}=ze(s,a,$s(a,r));t[s]=i,l&&o.push(l)}return{values:t,problems:o}}var Mt=32,It=1e3,Cs=/^(?!(scene|embed|pack)$)[a-z]\w{0,31}$/i,xe=/^([a-z\d]|left|right|up|down|space|enter|shift|pointer)$/,ne=n=>typeof n=="object"&&n!==null?{...n}:{},oe=(n,e)=>typeof n=="string"?n.slice(0,e):"",He=n=>Number.isFinite(n);function cn(n,e){let t=Object.entries(ne(n));if(t.length>Mt)throw new Error(`A scene can have at most ${Mt} ${e}.`);return t}function Ns(n,e){let{value:t,choices:o,limits:s}=e;if(typeof t=="boolean")return{value:t};if(typeof t=="string"&&Array.isArray(o))return{value:t,choices:cn(o,"choices").map(([,l])=>oe(l,40))};if(typeof t=="string"&&e.listed===!0)return{value:t,listed:!0};if(!He(t))throw new Error(`The parameter ${n} needs a value: a number, a boolean, or a string with choices.`);let r={value:t,integer:e.integer===!0,unit:oe(e.unit,20)};for(let l of["min","max","step"])He(e[l])&&(r[l]=e[l]);let[a,i]=Array.isArray(s)?s:[];return He(a)&&He(i)&&(r.limits=[a,i]),r}function Fs([n,e]){if(!Cs.test(n))throw new Error(`${Q(n)} cannot name a parameter. Use a short word other than scene, embed and pack.`);let t=ne(e),o={...Ns(n,t),label:oe(t.label,60),live:t.live===!0,...t.listed===!0&&{listed:!0}},{problem:s}=ze(n,o,o.value);if(s)throw new Error(`The default for ${s}`);return[n,o]}function js([n,e]){if(n==="arrows"||xe.test(n))return[n,oe(e,120)];throw new Error(`controls has no key ${Q(n)}. Use arrows, pointer, or a key such as left, space or x.`)}function Ae(n){let{title:e,about:t,rate:o=60,params:s,controls:r,files:a,fileTypes:i}=ne(n);if(!He(o)||o<1||o>It)throw new Error(`rate must be from 1 to ${It} updates a second, not ${Q(o)}.`);return{title:oe(e,100)||"Untitled",about:oe(t,4e3),rate:o,params:Object.fromEntries(cn(s,"parameters").map(Fs)),controls:Object.fromEntries(cn(r,"controls").map(js)),files:oe(a,100),fileTypes:cn(i,"file types").map(([,l])=>oe(l,40).toLowerCase())}}var Ot=n=>n;var Te={held:[],pressed:[],pointer:[]},dn=class{#e=new Map;#n=new Set;#t=[];pointerIsNew=!1;get isActive(){return this.#e.size+this.#n.size>0}get pointerIsPressed(){return this.#n.has("pointer")}setKey(e,t,o="keyboard"){let s=this.#e.get(e)??new Set;if(e==="pointer"&&t!==s.has(o)&&(this.pointerIsNew=!0),t&&s.size===0){this.#n.add(e);let[r=400/2,a=400/2]=this.#t;e==="pointer"&&(this.#t=[r,a,r,a,...this.#t.slice(4)])}t?s.add(o):s.delete(o),s.size>0?this.#e.set(e,s):this.#e.delete(e)}releaseAll(e){for(let t of this.#e.keys())this.setKey(t,!1,e)}point(e,t,o=0){let[,,s=e,r=t]=this.#t;this.#t=[e,t,s,r,...o?[0,o]:[]],this.pointerIsNew=!0}leave(){this.#t.length!==0&&(this.#t=[...this.#t.slice(0,4),1,0],this.pointerIsNew=!0)}dropTaps(){for(let e of this.#n)this.#e.has(e)||this.#n.delete(e)}sample(){let e=[...this.#n].sort(),t=[...new Set([...this.#e.keys(),...e])].sort(),{pointer:o}=this.samplePointer();return this.#n.clear(),{held:t,pressed:e,pointer:o}}samplePointer(){let[e,t]=[this.#n.delete("pointer"),this.#e.has("pointer")];return this.pointerIsNew=e&&!t,{held:e||t?["pointer"]:[],pressed:e?["pointer"]:[],pointer:this.#t}}};var Me=(n,e)=>n[0]<e||n[0]===e&&n[1]!=="input",Lt=(n,e)=>n.length===e.length&&n.every((t,o)=>t===e[o]),me=class n{constructor(e=0,t=[]){this.frames=e,this.moments=t}get hasCommands(){return this.moments.some(e=>e[1]==="command")}countDue(e){return this.moments.findLastIndex(t=>Me(t,e))+1}until(e){return new n(e,this.moments.slice(0,this.countDue(e)))}extend({held:e,pressed:t,pointer:o}){let s=this.moments.findLast(l=>l[1]==="input"),[r,a]=s?[s[2],s[4]]:[Te.held,Te.pointer];o[4]===1&&!e.includes("pointer")&&a.length===0&&(o=a),(t.length>0||!Lt(e,r)||!Lt(o,a))&&this.moments.push([this.frames,"input",e,t,o]),this.frames++}insert(e){this.moments.splice(this.countDue(e[0]),0,e)}};var de=()=>new Error("This link is damaged, so its code and replay cannot be read."),Rt=()=>new Error("This link was cut short, perhaps by a chat program. Ask for the whole link, or for a download.");function Cn(n){let e="";for(let t=0;t<n.length;t+=8192)e+=String.fromCharCode(...n.subarray(t,t+8192));return btoa(e).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}function Nn(n){if(!/^[\w-]*$/.test(n)||n.length%4===1)throw de();let e=atob(n.replaceAll("-","+").replaceAll("_","/"));return new Uint8Array(e.length).map((t,o)=>e.charCodeAt(o))}async function Pt(n,e){let t=new Blob([n]);if(t.size>e)throw new Error(`The code, files and replay come to ${t.size} bytes, more than the 1 MB that a link can hold. Download it instead.`);let o=await new Response(t.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),s=Cn(new Uint8Array(o));return`1.${s.length}.${s}`}async function _s(n,e){let o=0,r=new ReadableStream({pull(i){o>=n.length?i.close():i.enqueue(n.subarray(o,o+=4096))}}).pipeThrough(new DecompressionStream("deflate")).getReader(),a=[];for(let i=0;i<=e;){let{done:l,value:d}=await r.read().catch(()=>Promise.reject(de()));if(l)return new Blob(a).text();a.push(d),i+=d.length}throw r.cancel().catch(()=>{}),new Error("This link unpacks to more than the 1 MB that a link may hold.")}async function $t(n,e){if(/^\d*(\.\d*)?$/.test(n))throw Rt();let[t,o,s]=/^(\d+)\.(\d+)\./.exec(n)??[];if(!t)throw de();if(Number(o)>1)throw new Error("This link was made by a newer version of the playground.");let r=n.slice(t.length,t.length+Number(s));if(r.length<Number(s))throw Rt();return _s(Nn(r),e)}var Fn=1e8,Ft=2**20,Ue=n=>Number.isInteger(n)&&Number(n)>=0&&Number(n)<=Fn,Ct=n=>Array.isArray(n)&&n.length<=64&&n.every(e=>typeof e=="string"&&xe.test(e)),Bs=n=>Array.isArray(n)&&[0,4,6].includes(n.length)&&n.every(Number.isFinite);function Ws(n){if(!Array.isArray(n)||!Ue(n[0]))return!1;let[,e,t,o,s]=n;if(e==="input"||e==="point")return Ct(t)&&Ct(o)&&Bs(s);if(typeof t!="string")return!1;let r=Number.isFinite(o)||typeof o=="string"||typeof o=="boolean";return e==="command"||e==="param"&&r}function Ds(n){let{frames:e,moments:t}=ne(n);if(!Ue(e)||!Array.isArray(t)||!t.every(Ws))throw de();let o=0;for(let[s,r]of t){if(s<o)throw de();o=r==="input"?s+1:s}if(o>e)throw de();return new me(e,t)}function Gs(n){if(!Array.isArray(n))throw de();return n.map(ne).map(({name:e,data:t})=>{if(typeof e!="string"||typeof t!="string")throw de();return{name:e,bytes:Nn(t)}})}function Nt(n){if(n===void 0||typeof n=="string")return n;throw de()}async function zs(n,e){let t=await $t(n,e),o;try{o=JSON.parse(t)}catch{throw de()}let{code:s,draft:r,files:a,replay:i}=ne(o);return{code:Nt(s),draft:Nt(r),files:a===void 0?void 0:Gs(a),replay:i===void 0?void 0:Ds(i)}}async function jn(n,e=Ft){let{scene:t,embed:o,pack:s,...r}=Object.fromEntries(new URLSearchParams(n.replace(/^#/,""))),a={scene:t,params:r,embed:o==="1"};try{return s===void 0?a:{...a,...await zs(s,e)}}catch(i){return{...a,problem:i.message}}}async function be({scene:n="",params:e,embed:t,code:o,draft:s,files:r=[],replay:a},i=Ft){let l=new URLSearchParams({scene:n});for(let[c,u]of Object.entries(e))l.set(c,String(typeof u=="boolean"?Number(u):u));t&&l.set("embed","1");let d=JSON.stringify({code:o,draft:s,files:r.length>0?r.map(({name:c,bytes:u})=>({name:c,data:Cn(u)})):void 0,replay:a&&{frames:a.frames,moments:a.moments}});return d!=="{}"&&l.set("pack",await Pt(d,i)),`#${l}`}var Hs=150,_n=document.documentElement.dataset.link,Ie=n=>location.href.replace(/#.*/,"")+n,hn=class{#e;#n;#t;#o;#s=!1;#r=-1/0;#a=0;embed=!1;constructor(e,t,o){this.#e=e,this.#n=t,this.#t=o}async follow(){if(location.hash===this.#o)return;this.#o=location.hash,this.#n();let{problem:e,...t}=await(_n?jn(_n,1/0):jn(location.hash));this.#s=!!(t.replay??t.files??t.draft),this.embed=!!t.embed,document.documentElement.classList.toggle("embed",this.embed);let o=await this.#e.follow(t);this.#t(e?[e]:o,t)}async write(e){if(clearTimeout(this.#a),_n!==void 0)return;let t=await be({...this.#e.link(),files:[],embed:this.embed});location.hash!==this.#o||t===this.#o||(e==="push"||this.#s?history.pushState(history.state,"",Ie(t)):history.replaceState(history.state,"",Ie(t)),this.#s=!1,this.#o=location.hash,this.#r=performance.now())}async writeSoon(){let e=this.#r+Hs-performance.now();clearTimeout(this.#a),e<=0?await this.write("replace"):this.#a=setTimeout(()=>this.#e.turn(()=>this.write("replace")),e)}};function jt(n,e,t){let o=s=>n.turn(()=>e.follow().then(s));return{open:(s,r)=>o(()=>t.open(s,r??{})),play:()=>o(()=>n.play()),pause:()=>o(()=>n.pause()),step:(s=1)=>o(()=>{if(!Ue(s)||!Ue(n.player.frame+s))throw new Error(`frames must be a whole number, and a run at most ${Fn} long, not ${Q(s)}.`);return n.pause(),n.step(s)}),state:()=>o(()=>n.player.state()),edit:s=>o(async()=>{if(typeof s!="string")throw new Error(`source must be a scene's code, not ${Q(s)}.`);let r=await t.edit(s);return{error:r?{message:r.message,line:r.line}:null}}),link:({replay:s=!1}={})=>o(async()=>Ie(await be(t.link(s))))}}var Xe={zones:{source:`import * as carom from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: an inequality is a shape. y < 100 is above(100), and a point
// makes it true when it overlaps that shape.
const above = (y = 100) => carom.halfPlane(1, y, 0, y);
const isIn = (/** @type {Vec} */ at, /** @type {carom.Placeable} */ zone) =>
  carom.overlaps({ shape: carom.point(), ...at }, zone);

// That is all it takes. The rest gives each zone handles, and writes its sum.

/**
 * @typedef {{ x: number, y: number }} Vec
 * @typedef {object} Zone
 * @property {carom.Placed} placed
 * @property {string} rule
 * @property {(p: Vec) => string[]} steps the rule with p filled in, then worked out
 * @property {(p: Vec) => boolean} [holds] Carom's answer, where it is not isIn
 * @property {Vec[]} [handles] where they belong, if not where they were dropped
 * @property {(pen: Pen, p?: Vec) => void} [draw]
 * @import { Pen } from '../runtime/types.js'
 */

const { halfPlane, math } = carom;
/** @param {number} x */
const leftOf = (x) => halfPlane(x, 0, x, 1);
const round = (/** @type {number} */ value, digits = 0) => +value.toFixed(digits) + 0;
const show = (/** @type {number} */ value) => String(round(value, 12)).replace('-', '\u2212');
/** Sums of decimals pick up noise in their last digits, which is dropped. */
const exact = (/** @type {number} */ value) => show(round(value, 6));
const squared = (/** @type {number} */ value) =>
  value < 0 ? \`(\${show(value)})\xB2\` : \`\${value}\xB2\`;
/** @param {Vec} from @param {Vec} to */
const lengthOf = (from, to) => Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);

// A zone is built from the very numbers that its rule prints, so the two agree.

/** @param {Vec} handle @returns {Zone} */
const horizontal = ({ y }) => ({
  placed: { shape: above(y) },
  rule: \`y < \${y}\`,
  steps: (p) => [\`\${p.y} < \${y}\`],
});

/** @param {Vec} handle @returns {Zone} */
const vertical = ({ x }) => ({
  placed: { shape: leftOf(x) },
  rule: \`x < \${x}\`,
  steps: (p) => [\`\${p.x} < \${x}\`],
});

/** @param {Vec} handle @returns {Zone} */
const corner = ({ x, y }) => ({
  placed: { shape: carom.region([leftOf(x), halfPlane(0, y, 1, y)]) },
  rule: \`x < \${x} and y > \${y}\`,
  steps: (p) => [\`\${p.x} < \${x} and \${p.y} > \${y}\`],
});

/** @param {Vec} from @param {Vec} to @returns {Zone} */
function slanted(from, to) {
  // An upright line has no slope.
  if (from.x === to.x) return vertical(from);
  const slope = round((to.y - from.y) / (to.x - from.x), 3);
  const intercept = round(from.y - slope * from.x);
  const plus = \`\${intercept < 0 ? '\u2212' : '+'} \${Math.abs(intercept)}\`;
  return {
    placed: { shape: halfPlane(1000, round(1000 * slope) + intercept, 0, intercept) },
    rule: \`y < \${show(slope)}x \${plus}\`,
    steps: ({ x, y }) => [
      \`\${y} < \${show(slope)} \xD7 \${x} \${plus}\`,
      \`\${y} < \${exact(slope * x)} \${plus}\`,
      \`\${y} < \${exact(slope * x + intercept)}\`,
    ],
  };
}

/** @param {Vec} centre @param {Vec} rim @returns {Zone} */
function circle(centre, rim) {
  const radius = round(lengthOf(centre, rim));
  const placed = { shape: carom.circle(radius), ...centre };
  /** @param {string | number} x @param {string | number} y */
  const rule = (x, y) => \`(\${x} \u2212 \${centre.x})\xB2 + (\${y} \u2212 \${centre.y})\xB2 \u2264 \${radius}\xB2\`;
  return {
    placed,
    rule: rule('x', 'y'),
    holds: ({ x, y }) => carom.containsPoint(placed, x, y),
    draw: (pen) => pen.path([centre, rim], 'violet'),
    steps({ x, y }) {
      const [dx, dy] = [x - centre.x, y - centre.y];
      return [
        rule(x, y),
        \`\${squared(dx)} + \${squared(dy)} \u2264 \${radius}\xB2\`,
        \`\${dx * dx + dy * dy} \u2264 \${radius * radius}\`,
      ];
    },
  };
}

/**
 * A turned shape is tested along its own axes, u and v, where it is upright.
 * @param {(a: number, b: number) => { shape: carom.Shape, rule: string,
 *   steps: (u: number, v: number) => string[] }} upright given its reach along each
 * @returns {(centre: Vec, end: Vec, side: Vec) => Zone}
 */
const turned = (upright) => (centre, end, side) => {
  const [a, b] = [round(lengthOf(centre, end)), round(lengthOf(centre, side))];
  const { shape, rule, steps } = upright(a, b);
  const angle = math.atan2(end.y - centre.y, end.x - centre.x);
  const placed = { shape, ...centre, angle };
  /** @param {number} u @param {number} v */
  const at = (u, v) => carom.toGlobal(placed, u, v);
  /** @param {Vec} p */
  function local(p) {
    const { x, y } = carom.toLocal(placed, p.x, p.y);
    return { x: round(x, 1), y: round(y, 1) };
  }
  const v = local(side).y < 0 ? -b : b;
  return {
    placed,
    rule,
    handles: [centre, end, isInReach(at(0, v)) ? at(0, v) : at(0, -v)],
    holds: (p) => isIn(local(p), shape),
    steps: (p) => steps(local(p).x, local(p).y),
    draw(pen, p) {
      const { x: u, y: v } = local(p ?? centre);
      pen.path([at(u, 0), at(u, v), at(0, v)], { stroke: 'violet', dash: 3, width: 1 });
      for (const [name, du, dv, reach, value] of /** @type {const} */ ([
        ['u', 1, 0, a + 36, u],
        ['v', 0, 1, b + 36, v],
      ])) {
        const [tail, tip] = [-reach, reach].map((d) => at(d * du, d * dv));
        pen.arrow(tail.x, tail.y, tip.x, tip.y, 'violet');
        const x = Math.min(Math.max(tip.x, 40), 360);
        const y = Math.min(Math.max(tip.y + (tip.y < centre.y ? -12 : 12), 34), 388);
        const text = p ? \`\${name} = \${show(value)}\` : name;
        pen.text(text, x, y, { colour: 'violet', size: 15, bold: true, align: 'centre' });
      }
    },
  };
};

const tilted = turned((a, b) => ({
  shape: carom.region([
    halfPlane(-a, -b, a, -b),
    halfPlane(a, -b, a, b),
    halfPlane(a, b, -a, b),
    halfPlane(-a, b, -a, -b),
  ]),
  rule: \`|u| < \${a} and |v| < \${b}\`,
  steps: (u, v) => [
    \`|\${show(u)}| < \${a} and |\${show(v)}| < \${b}\`,
    \`\${Math.abs(u)} < \${a} and \${Math.abs(v)} < \${b}\`,
  ],
}));

const ellipse = turned((a, b) => ({
  shape: carom.ellipse(a, b),
  rule: \`(u / \${a})\xB2 + (v / \${b})\xB2 < 1\`,
  steps(u, v) {
    const terms = [(u / a) ** 2, (v / b) ** 2];
    const sum = (/** @type {number} */ digits) =>
      round(round(terms[0], digits) + round(terms[1], digits), digits);
    // Near the edge it takes more digits to tell the sum from 1.
    const digits = [3, 6, 9].find((d) => Math.abs(sum(d) - 1) > 1.5 / 10 ** d) ?? 12;
    return [
      \`(\${show(u)} / \${a})\xB2 + (\${show(v)} / \${b})\xB2 < 1\`,
      \`\${terms.map((term) => show(round(term, digits))).join(' + ')} < 1\`,
      \`\${show(sum(digits))} < 1\`,
    ];
  },
}));

/** @param {Vec} top @param {Vec} other @returns {Zone | undefined} */
function curve(top, other) {
  if (Math.abs(other.x - top.x) < SPACING) return undefined;
  const bend = round((other.y - top.y) / (other.x - top.x) ** 2, 5);
  const rise = (/** @type {number} */ x) => round(bend * (x - top.x) ** 2, 5);
  // A corner at each whole x makes the outline exact wherever the pointer can be.
  const points = Array.from({ length: 403 }, (_, i) => ({
    x: i - 1,
    y: Math.min(Math.max(top.y + rise(i - 1), -999), 999),
  }));
  /** @param {string | number} x @param {string | number} y */
  const rule = (x, y) => \`\${y} > \${show(bend)} \xD7 (\${x} \u2212 \${top.x})\xB2 + \${top.y}\`;
  return {
    placed: { shape: carom.polygon([...points, { x: 401, y: 1e3 }, { x: -1, y: 1e3 }]) },
    rule: rule('x', 'y'),
    steps: ({ x, y }) => [
      rule(x, y),
      \`\${y} > \${exact(rise(x))} + \${top.y}\`,
      \`\${y} > \${exact(rise(x) + top.y)}\`,
    ],
  };
}

/** @param {Vec[]} corners @returns {Zone | undefined} */
function polygon(...corners) {
  try {
    const shape = carom.polygon(corners);
    const gap = (/** @type {Vec} */ p) =>
      carom.distance({ shape: carom.point(), ...p }, shape);
    return {
      placed: { shape },
      rule: 'signed distance to the outline < 0',
      steps: (p) => [\`\${show(+gap(p).toPrecision(3))} < 0\`],
    };
  } catch (error) {
    if (error instanceof carom.CaromError && error.code === 'SELF_CROSSING') return;
    throw error;
  }
}

const SPRITE = [
  '....###....',
  '...#####...',
  '..##.#.##..',
  '..#######..',
  '#.#######.#',
  '###########',
  '...#.#.#...',
  '..##.#.##..',
].map((row) => [...row].map((dot) => (dot === '#' ? 255 : 0)));

/** @param {Vec} origin @returns {Zone} */
function sprite(origin) {
  const [width, height, scale] = [SPRITE[0].length, SPRITE.length, 24];
  const data = SPRITE.flat().flatMap((alpha) => [0, 0, 0, alpha]);
  const shape = carom.pixels({ width, height, data });
  /** @param {Vec} p */
  const pixelAt = (p) =>
    [p.x - origin.x, p.y - origin.y].map((d) => Math.floor(d / scale));
  return {
    placed: { shape, ...origin, scale },
    rule: 'alpha of the pixel \u2265 128',
    // An edge between two pixels belongs to both, so the test is at the pixel's centre.
    holds: (p) => carom.containsPoint(shape, pixelAt(p)[0] + 0.5, pixelAt(p)[1] + 0.5),
    steps(p) {
      const [column, row] = pixelAt(p);
      return [
        \`alpha of pixel (\${show(column)}, \${show(row)}) \u2265 128\`,
        \`\${SPRITE[row]?.[column] ?? 0} \u2265 128\`,
      ];
    },
    draw(pen, p) {
      const frame = /** @type {const} */ ({ stroke: 'grey', dash: 4, width: 1 });
      pen.rect(origin.x, origin.y, width * scale, height * scale, frame);
      if (!p) return;
      const [column, row] = pixelAt(p);
      pen.rect(origin.x + column * scale, origin.y + row * scale, scale, scale, 'violet');
    },
  };
}

/**
 * How each zone is made, and the x and y of its handles at first.
 * @type {Record<string, [(...handles: Vec[]) => Zone | undefined, ...number[]]>}
 */
const ZONES = {
  horizontal: [horizontal, 200, 100],
  vertical: [vertical, 200, 200],
  corner: [corner, 200, 100],
  slanted: [slanted, 100, 200, 300, 100],
  tilted: [tilted, 200, 200, 304, 122, 236, 248],
  circle: [circle, 200, 100, 300, 100],
  ellipse: [ellipse, 200, 200, 320, 290, 236, 152],
  curve: [curve, 200, 120, 300, 220],
  polygon: [polygon, 70, 80, 200, 160, 330, 70, 310, 320, 200, 250, 90, 330],
  sprite: [sprite, 68, 104],
};
/** In these, the first handle takes the others with it. */
const CENTRED = ['tilted', 'circle', 'ellipse', 'curve'];

// Handles stay on the canvas, and clear of each other.
const [NEAR, FAR, SPACING] = [8, 392, 20];
/** @param {Vec} p */
const isInReach = ({ x, y }) => Math.min(x, y) >= NEAR && Math.max(x, y) <= FAR;
/** @param {Vec[]} handles */
const areApart = (handles) =>
  handles.every((a) => handles.every((b) => a === b || lengthOf(a, b) >= SPACING));

/** Moves some handles together, by whole pixels, as far as the canvas lets them go.
 * @param {Vec[]} group @param {'x' | 'y'} axis @param {number} wanted */
function shift(group, axis, wanted) {
  const places = group.map((handle) => handle[axis]);
  const least = Math.ceil(NEAR - Math.min(...places));
  const most = Math.floor(FAR - Math.max(...places));
  for (const handle of group)
    handle[axis] += Math.min(Math.max(round(wanted), least), most);
}

export default defineScene({
  title: 'Is the pointer in the shape?',
  about: \`Every zone is an inequality: put the pointer's x and y into it,
    and see whether it holds. Both count pixels from the top left corner.
    On a screen y grows downward, so \\\`y < 100\\\` is above the line.

    One line splits the plane in two, and several fence in a corner or a
    rectangle. A turned shape has axes of its own, u and v, along which
    it is upright. A strict \\\`<\\\` leaves the edge out, as \\\`overlaps\\\` and
    \\\`distance < 0\\\` do. The circle's \\\`\u2264\\\` takes it in, as \\\`containsPoint\\\` does.\`,
  params: { zone: { value: 'slanted', choices: Object.keys(ZONES) } },
  controls: { pointer: 'Point at the zone, or drag a handle' },

  setup({ params }) {
    const [make, ...xy] = ZONES[params.zone];
    let handles = xy.flatMap((x, i) => (i % 2 ? [] : { x, y: xy[i + 1] }));
    let zone = /** @type {Zone} */ (make(...handles));
    /** @type {Vec | undefined} */
    let pointer;
    const isInside = () =>
      pointer ? (zone.holds?.(pointer) ?? isIn(pointer, zone.placed)) : false;

    return {
      handlePointer(input) {
        const { x, y, over } = input.pointer;
        pointer = over ? { x: round(x), y: round(y) } : undefined;

        const targets = structuredClone(handles);
        const dragged = input.drag(targets);
        if (!dragged) return;
        const [moved, index] = [structuredClone(handles), targets.indexOf(dragged)];
        const group =
          index === 0 && CENTRED.includes(params.zone) ? moved : [moved[index]];
        shift(group, 'x', dragged.x - handles[index].x);
        shift(group, 'y', dragged.y - handles[index].y);
        const made = make(...moved);
        const fitted = made?.handles ?? moved;
        if (made && fitted.every(isInReach) && areApart(fitted))
          [zone, handles] = [made, fitted];
      },

      update() {},

      draw(pen) {
        const colour = isInside() ? 'green' : 'blue';
        const fillAlpha = isInside() ? 0.4 : 0.1;
        pen.shape(zone.placed, { stroke: colour, width: 2, fill: colour, fillAlpha });
        pen.axes();
        zone.draw?.(pen, pointer);
        for (const { x, y } of handles) pen.handle(x, y, colour);
        if (!pointer) return;
        const { x, y } = pointer;
        pen.path([0, y, x, y, x, 0], { stroke: 'grey', dash: 3, width: 1 });
        pen.circle(x, y, 3, { fill: 'ink' });
      },

      state: () => ({ inside: isInside(), ...pointer, handles }),

      readouts() {
        const steps = pointer ? zone.steps(pointer) : [];
        // Every row is always there, so that nothing jumps as the pointer comes and goes.
        const rows = zone.steps({ x: 0, y: 0 }).slice(0, -1);
        return {
          Rule: zone.rule,
          Pointer: pointer ? \`x = \${pointer.x}, y = \${pointer.y}\` : 'off the canvas',
          ...Object.fromEntries(
            rows.map((_, i) => [i ? 'Worked out' : 'Filled in', steps[i] ?? '']),
          ),
          Inside: { text: steps.at(-1) ?? '', on: isInside() },
        };
      },
    };
  },
});
`,module:(async n=>{"use strict";let e,[t]=n("carom",["*"],1),[o]=n("../runtime/scene.js",["defineScene"],2),s=(p=100)=>t.halfPlane(1,p,0,p),r=(p,h)=>t.overlaps({shape:t.point(),...p},h),{halfPlane:a,math:i}=t,l=p=>a(p,0,p,1),d=(p,h=0)=>+p.toFixed(h)+0,c=p=>String(d(p,12)).replace("-","\u2212"),u=p=>c(d(p,6)),f=p=>p<0?`(${c(p)})\xB2`:`${p}\xB2`,A=(p,h)=>Math.sqrt((h.x-p.x)**2+(h.y-p.y)**2),j=({y:p})=>({placed:{shape:s(p)},rule:`y < ${p}`,steps:h=>[`${h.y} < ${p}`]}),_=({x:p})=>({placed:{shape:l(p)},rule:`x < ${p}`,steps:h=>[`${h.x} < ${p}`]}),x=({x:p,y:h})=>({placed:{shape:t.region([l(p),a(0,h,1,h)])},rule:`x < ${p} and y > ${h}`,steps:D=>[`${D.x} < ${p} and ${D.y} > ${h}`]});function R(p,h){if(p.x===h.x)return _(p);let D=d((h.y-p.y)/(h.x-p.x),3),B=d(p.y-D*p.x),U=`${B<0?"\u2212":"+"} ${Math.abs(B)}`;return{placed:{shape:a(1e3,d(1e3*D)+B,0,B)},rule:`y < ${c(D)}x ${U}`,steps:({x:X,y:T})=>[`${T} < ${c(D)} \xD7 ${X} ${U}`,`${T} < ${u(D*X)} ${U}`,`${T} < ${u(D*X+B)}`]}}function z(p,h){let D=d(A(p,h)),B={shape:t.circle(D),...p},U=(X,T)=>`(${X} \u2212 ${p.x})\xB2 + (${T} \u2212 ${p.y})\xB2 \u2264 ${D}\xB2`;return{placed:B,rule:U("x","y"),holds:({x:X,y:T})=>t.containsPoint(B,X,T),draw:X=>X.path([p,h],"violet"),steps({x:X,y:T}){let[W,I]=[X-p.x,T-p.y];return[U(X,T),`${f(W)} + ${f(I)} \u2264 ${D}\xB2`,`${W*W+I*I} \u2264 ${D*D}`]}}}let E=p=>(h,D,B)=>{let[U,X]=[d(A(h,D)),d(A(h,B))],{shape:T,rule:W,steps:I}=p(U,X),w=i.atan2(D.y-h.y,D.x-h.x),$={shape:T,...h,angle:w},H=(J,ee)=>t.toGlobal($,J,ee);function K(J){let{x:ee,y:te}=t.toLocal($,J.x,J.y);return{x:d(ee,1),y:d(te,1)}}let Y=K(B).y<0?-X:X;return{placed:$,rule:W,handles:[h,D,k(H(0,Y))?H(0,Y):H(0,-Y)],holds:J=>r(K(J),T),steps:J=>I(K(J).x,K(J).y),draw(J,ee){let{x:te,y:re}=K(ee??h);J.path([H(te,0),H(te,re),H(0,re)],{stroke:"violet",dash:3,width:1});for(let[fe,Pn,We,Ee,nn]of[["u",1,0,U+36,te],["v",0,1,X+36,re]]){let[tn,De]=[-Ee,Ee].map(St=>H(St*Pn,St*We));J.arrow(tn.x,tn.y,De.x,De.y,"violet");let ws=Math.min(Math.max(De.x,40),360),xs=Math.min(Math.max(De.y+(De.y<h.y?-12:12),34),388),bs=ee?`${fe} = ${c(nn)}`:fe;J.text(bs,ws,xs,{colour:"violet",size:15,bold:!0,align:"centre"})}}}},N=E((p,h)=>({shape:t.region([a(-p,-h,p,-h),a(p,-h,p,h),a(p,h,-p,h),a(-p,h,-p,-h)]),rule:`|u| < ${p} and |v| < ${h}`,steps:(D,B)=>[`|${c(D)}| < ${p} and |${c(B)}| < ${h}`,`${Math.abs(D)} < ${p} and ${Math.abs(B)} < ${h}`]})),G=E((p,h)=>({shape:t.ellipse(p,h),rule:`(u / ${p})\xB2 + (v / ${h})\xB2 < 1`,steps(D,B){let U=[(D/p)**2,(B/h)**2],X=W=>d(d(U[0],W)+d(U[1],W),W),T=[3,6,9].find(W=>Math.abs(X(W)-1)>1.5/10**W)??12;return[`(${c(D)} / ${p})\xB2 + (${c(B)} / ${h})\xB2 < 1`,`${U.map(W=>c(d(W,T))).join(" + ")} < 1`,`${c(X(T))} < 1`]}}));function y(p,h){if(Math.abs(h.x-p.x)<m)return;let D=d((h.y-p.y)/(h.x-p.x)**2,5),B=T=>d(D*(T-p.x)**2,5),U=Array.from({length:403},(T,W)=>({x:W-1,y:Math.min(Math.max(p.y+B(W-1),-999),999)})),X=(T,W)=>`${W} > ${c(D)} \xD7 (${T} \u2212 ${p.x})\xB2 + ${p.y}`;return{placed:{shape:t.polygon([...U,{x:401,y:1e3},{x:-1,y:1e3}])},rule:X("x","y"),steps:({x:T,y:W})=>[X(T,W),`${W} > ${u(B(T))} + ${p.y}`,`${W} > ${u(B(T)+p.y)}`]}}function L(...p){try{let h=t.polygon(p),D=B=>t.distance({shape:t.point(),...B},h);return{placed:{shape:h},rule:"signed distance to the outline < 0",steps:B=>[`${c(+D(B).toPrecision(3))} < 0`]}}catch(h){if(h instanceof t.CaromError&&h.code==="SELF_CROSSING")return;throw h}}let M=["....###....","...#####...","..##.#.##..","..#######..","#.#######.#","###########","...#.#.#...","..##.#.##.."].map(p=>[...p].map(h=>h==="#"?255:0));function S(p){let[h,D,B]=[M[0].length,M.length,24],U=M.flat().flatMap(W=>[0,0,0,W]),X=t.pixels({width:h,height:D,data:U}),T=W=>[W.x-p.x,W.y-p.y].map(I=>Math.floor(I/B));return{placed:{shape:X,...p,scale:B},rule:"alpha of the pixel \u2265 128",holds:W=>t.containsPoint(X,T(W)[0]+.5,T(W)[1]+.5),steps(W){let[I,w]=T(W);return[`alpha of pixel (${c(I)}, ${c(w)}) \u2265 128`,`${M[w]?.[I]??0} \u2265 128`]},draw(W,I){let w={stroke:"grey",dash:4,width:1};if(W.rect(p.x,p.y,h*B,D*B,w),!I)return;let[$,H]=T(I);W.rect(p.x+$*B,p.y+H*B,B,B,"violet")}}}let v={horizontal:[j,200,100],vertical:[_,200,200],corner:[x,200,100],slanted:[R,100,200,300,100],tilted:[N,200,200,304,122,236,248],circle:[z,200,100,300,100],ellipse:[G,200,200,320,290,236,152],curve:[y,200,120,300,220],polygon:[L,70,80,200,160,330,70,310,320,200,250,90,330],sprite:[S,68,104]},g=["tilted","circle","ellipse","curve"],[b,C,m]=[8,392,20],k=({x:p,y:h})=>Math.min(p,h)>=b&&Math.max(p,h)<=C,O=p=>p.every(h=>p.every(D=>h===D||A(h,D)>=m));function P(p,h,D){let B=p.map(T=>T[h]),U=Math.ceil(b-Math.min(...B)),X=Math.floor(C-Math.max(...B));for(let T of p)T[h]+=Math.min(Math.max(d(D),U),X)}return e=o({title:"Is the pointer in the shape?",about:"Every zone is an inequality: put the pointer's x and y into it,\n    and see whether it holds. Both count pixels from the top left corner.\n    On a screen y grows downward, so `y < 100` is above the line.\n\n    One line splits the plane in two, and several fence in a corner or a\n    rectangle. A turned shape has axes of its own, u and v, along which\n    it is upright. A strict `<` leaves the edge out, as `overlaps` and\n    `distance < 0` do. The circle's `\u2264` takes it in, as `containsPoint` does.",params:{zone:{value:"slanted",choices:Object.keys(v)}},controls:{pointer:"Point at the zone, or drag a handle"},setup({params:p}){let[h,...D]=v[p.zone],B=D.flatMap((W,I)=>I%2?[]:{x:W,y:D[I+1]}),U=h(...B),X,T=()=>X?U.holds?.(X)??r(X,U.placed):!1;return{handlePointer(W){let{x:I,y:w,over:$}=W.pointer;X=$?{x:d(I),y:d(w)}:void 0;let H=structuredClone(B),K=W.drag(H);if(!K)return;let[Y,J]=[structuredClone(B),H.indexOf(K)],ee=J===0&&g.includes(p.zone)?Y:[Y[J]];P(ee,"x",K.x-B[J].x),P(ee,"y",K.y-B[J].y);let te=h(...Y),re=te?.handles??Y;te&&re.every(k)&&O(re)&&([U,B]=[te,re])},update(){},draw(W){let I=T()?"green":"blue",w=T()?.4:.1;W.shape(U.placed,{stroke:I,width:2,fill:I,fillAlpha:w}),W.axes(),U.draw?.(W,X);for(let{x:K,y:Y}of B)W.handle(K,Y,I);if(!X)return;let{x:$,y:H}=X;W.path([0,H,$,H,$,0],{stroke:"grey",dash:3,width:1}),W.circle($,H,3,{fill:"ink"})},state:()=>({inside:T(),...X,handles:B}),readouts(){let W=X?U.steps(X):[],I=U.steps({x:0,y:0}).slice(0,-1);return{Rule:U.rule,Pointer:X?`x = ${X.x}, y = ${X.y}`:"off the canvas",...Object.fromEntries(I.map((w,$)=>[$?"Worked out":"Filled in",W[$]??""])),Inside:{text:W.at(-1)??"",on:T()}}}}}}),e})},rectangles:{source:`import { bounds, overlaps, rect } from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: two upright rectangles collide when all four of these are true.
/** @param {Bounds} a @param {Bounds} b */
const conditions = (a, b) => ({
  "A's right is past B's left": compare(a.right, '>', b.left),
  "A's left is before B's right": compare(a.left, '<', b.right),
  "A's bottom is below B's top": compare(a.bottom, '>', b.top),
  "A's top is above B's bottom": compare(a.top, '<', b.bottom),
});

/** @import { Bounds } from 'carom' */

/** A lamp, with its sum. @param {number} left @param {'<' | '>'} sign @param {number} right */
const compare = (left, sign, right) => ({
  text: \`\${+left.toFixed(1)} \${sign} \${+right.toFixed(1)}\`,
  on: sign === '<' ? left < right : left > right,
});

const SPEED = 100;
const RATE = 60;

export default defineScene({
  title: 'The four conditions',
  about: \`Two upright rectangles collide when four things are true at
    once: two across, and two up and down. If even one lamp is off,
    there is a gap on that side. y grows downward, so "below" is \\\`>\\\`.

    The comparisons are strict, so rectangles that only touch do not
    collide. \\\`overlaps(a, b)\\\` asks all four for you. A moves at 100
    pixels a second until you take hold of it; Reset sets it off again.\`,
  rate: RATE,
  controls: { pointer: 'Drag either rectangle' },

  setup() {
    const a = { shape: rect(0, 0, 100, 100), x: 10, y: 100 };
    const b = { shape: rect(0, 0, 150, 120), x: 250, y: 120 };
    let moving = true;
    // Counting frames, where adding 100 / 60 each time would gather rounding errors.
    let start = a.x;
    let frames = 0;

    return {
      expose: { a, b },

      handlePointer(input) {
        const held = input.drag([a, b]);
        if (held) [held.x, held.y] = [Math.round(held.x), Math.round(held.y)];
        if (held === a) moving = false;
      },

      update() {
        if (!moving) return;
        a.x = start + (++frames * SPEED) / RATE;
        if (a.x > 400) [a.x, start, frames] = [-100, -100, 0];
      },

      draw(pen) {
        pen.axes();
        const fillAlpha = overlaps(a, b) ? 0.45 : 0;
        pen.shape(a, { stroke: 'blue', width: 2, fill: 'blue', fillAlpha });
        pen.shape(b, { stroke: 'red', width: 2, fill: 'red', fillAlpha });
        pen.text('A', a.x + 10, a.y + 16, { colour: 'blue', size: 18, bold: true });
        pen.text('B', b.x + 128, b.y + 104, { colour: 'red', size: 18, bold: true });
      },

      state: () => ({ x: a.x, colliding: overlaps(a, b) }),

      readouts: () => ({
        ...conditions(bounds(a), bounds(b)),
        Colliding: overlaps(a, b),
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["bounds","overlaps","rect"],1),[r]=n("../runtime/scene.js",["defineScene"],2),a=(c,u)=>({"A's right is past B's left":i(c.right,">",u.left),"A's left is before B's right":i(c.left,"<",u.right),"A's bottom is below B's top":i(c.bottom,">",u.top),"A's top is above B's bottom":i(c.top,"<",u.bottom)}),i=(c,u,f)=>({text:`${+c.toFixed(1)} ${u} ${+f.toFixed(1)}`,on:u==="<"?c<f:c>f}),l=100,d=60;return e=r({title:"The four conditions",about:`Two upright rectangles collide when four things are true at
    once: two across, and two up and down. If even one lamp is off,
    there is a gap on that side. y grows downward, so "below" is \`>\`.

    The comparisons are strict, so rectangles that only touch do not
    collide. \`overlaps(a, b)\` asks all four for you. A moves at 100
    pixels a second until you take hold of it; Reset sets it off again.`,rate:d,controls:{pointer:"Drag either rectangle"},setup(){let c={shape:s(0,0,100,100),x:10,y:100},u={shape:s(0,0,150,120),x:250,y:120},f=!0,A=c.x,j=0;return{expose:{a:c,b:u},handlePointer(_){let x=_.drag([c,u]);x&&([x.x,x.y]=[Math.round(x.x),Math.round(x.y)]),x===c&&(f=!1)},update(){f&&(c.x=A+ ++j*l/d,c.x>400&&([c.x,A,j]=[-100,-100,0]))},draw(_){_.axes();let x=o(c,u)?.45:0;_.shape(c,{stroke:"blue",width:2,fill:"blue",fillAlpha:x}),_.shape(u,{stroke:"red",width:2,fill:"red",fillAlpha:x}),_.text("A",c.x+10,c.y+16,{colour:"blue",size:18,bold:!0}),_.text("B",u.x+128,u.y+104,{colour:"red",size:18,bold:!0})},state:()=>({x:c.x,colliding:o(c,u)}),readouts:()=>({...a(t(c),t(u)),Colliding:o(c,u)})}}}),e})},obstacles:{source:`import { World, bounds, boundsOverlap, containsPoint, overlaps, toGlobal } from 'carom';
import { box, circle, point, polygon, rect } from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: take a step, and undo it if it ran into something.
/** @param {Body} hero @param {Vec} to @param {() => Body[]} collisions */
function stepOrUndo(hero, to, collisions) {
  const [from, before] = [{ x: hero.x, y: hero.y }, collisions()];
  Object.assign(hero, to);
  // What it was in already does not count, or it could never get out.
  const blocked = collisions().some((obstacle) => !before.includes(obstacle));
  if (blocked) Object.assign(hero, from);
  return blocked;
}

/** @import { Body, Vec } from 'carom' */

const STEP = 2;
const SHOWS = {
  bounds: 'Bounding boxes stop it short of round things.',
  distance: 'Near the disc, the box is taken as a circle.',
  centre: 'Only its centre is tested, so it sinks in.',
  corners: 'A spike can slip between the corners.',
  exact: 'Right, but it sticks and leaves a gap.',
  slide: 'Flush and smooth.',
};

export default defineScene({
  title: 'A box among obstacles',
  about: \`The simplest way to stop at a wall is to take a step, test for
    a collision, and undo the step if there is one. Each method here
    tests something else, drawn in amber, and is wrong in its own way.

    \\\`slide\\\` does not undo. \\\`body.move\\\` sweeps the whole step, stops
    flush, and spends the rest along the surface. Angles are in
    radians, clockwise: 3.14 is half a turn, or 180\xB0.\`,
  rate: 24,
  params: {
    method: {
      value: 'bounds',
      choices: ['bounds', 'distance', 'centre', 'corners', 'exact', 'slide'],
    },
    x: { value: 100, min: 0, max: 400, step: 1, label: 'Start x', unit: 'px' },
    y: { value: 100, min: 0, max: 400, step: 1, label: 'Start y', unit: 'px' },
    angle: {
      value: 0,
      min: -3.15,
      max: 3.15,
      step: 0.05,
      label: 'Angle',
      unit: 'radians',
    },
    whole: { value: false, label: 'Keep the whole box in', live: true },
  },
  controls: { arrows: 'Move the box', pointer: 'Drag it' },

  setup({ params: { method, x, y, angle }, params }) {
    const world = new World();
    const disc = world.add(circle(37.5), { x: 200, y: 200 });
    const obstacles = [
      disc,
      world.add(rect(50, 280, 90, 50)),
      world.add(
        polygon([
          300, 30, 365, 30, 365, 120, 300, 120, 300, 105, 335, 105, 335, 80, 245, 75, 335,
          70, 335, 45, 300, 45,
        ]),
      ),
    ];
    const hero = world.add(box(20, 20), { x, y, angle });
    // Children are placed in their parent's coordinates, and turn with it.
    const corners = [-10, 10].flatMap((x) =>
      [-10, 10].map((y) => world.add(point(), { parent: hero, x, y })),
    );
    const asCircle = () => ({ shape: circle(10), x: hero.x, y: hero.y });
    const probes = () =>
      (method === 'centre' ? [hero] : corners).map((body) => toGlobal(body, 0, 0));
    let blocked = false;

    /** @param {Body} obstacle */
    function collides(obstacle) {
      if (method === 'exact') return overlaps(hero, obstacle);
      if (method === 'centre' || method === 'corners')
        return probes().some(({ x, y }) => containsPoint(obstacle, x, y));
      if (method === 'distance' && obstacle === disc) return overlaps(asCircle(), disc);
      return boundsOverlap(hero, obstacle);
    }

    /** @param {number} position */
    function keptIn(position) {
      const margin = params.whole ? bounds(hero).right - hero.x : 0;
      return Math.min(Math.max(position, margin), 400 - margin);
    }

    return {
      world,
      expose: { hero, disc },

      handlePointer: (input) => input.drag([hero]),

      update(input) {
        const to = {
          x: keptIn(hero.x + STEP * input.x),
          y: keptIn(hero.y + STEP * input.y),
        };
        blocked =
          method === 'slide'
            ? hero.move(to.x - hero.x, to.y - hero.y).hits.length > 0
            : stepOrUndo(hero, to, () => obstacles.filter(collides));
      },

      draw(pen) {
        pen.axes();
        const colour =
          blocked || (method !== 'slide' && obstacles.some(collides)) ? 'red' : 'blue';
        const tested = /** @type {const} */ ({ stroke: 'amber', width: 2 });
        const isExact = method === 'exact' || method === 'slide';
        const usesBounds = method === 'bounds' || method === 'distance';
        for (const body of [...obstacles, hero]) {
          pen.shape(body, body === hero ? colour : 'grey');
          if (
            isExact ||
            (usesBounds ? method === 'distance' && body === disc : body !== hero)
          ) {
            pen.shape(body, tested);
          } else if (usesBounds) {
            const { left, top, right, bottom } = bounds(body);
            pen.rect(left, top, right - left, bottom - top, { ...tested, dash: 4 });
          }
        }
        if (method === 'distance') pen.shape(asCircle(), tested);
        if (!isExact && !usesBounds)
          for (const { x, y } of probes()) pen.circle(x, y, 2.5, { fill: 'amber' });
        pen.text(SHOWS[method], 200, 380, { colour: 'grey', align: 'centre' });
      },

      state: () => ({ x: hero.x, y: hero.y, blocked }),

      readouts: () => ({
        Position: \`x = \${+hero.x.toFixed(1)}, y = \${+hero.y.toFixed(1)}\`,
        Angle: \`\${+angle.toFixed(2)} radians = \${Math.round((angle * 180) / Math.PI)}\xB0\`,
        Blocked: blocked,
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,i]=n("carom",["World","bounds","boundsOverlap","containsPoint","overlaps","toGlobal"],1),[l,d,c,u,f]=n("carom",["box","circle","point","polygon","rect"],2),[A]=n("../runtime/scene.js",["defineScene"],3);function j(R,z,E){let[N,G]=[{x:R.x,y:R.y},E()];Object.assign(R,z);let y=E().some(L=>!G.includes(L));return y&&Object.assign(R,N),y}let _=2,x={bounds:"Bounding boxes stop it short of round things.",distance:"Near the disc, the box is taken as a circle.",centre:"Only its centre is tested, so it sinks in.",corners:"A spike can slip between the corners.",exact:"Right, but it sticks and leaves a gap.",slide:"Flush and smooth."};return e=A({title:"A box among obstacles",about:`The simplest way to stop at a wall is to take a step, test for
    a collision, and undo the step if there is one. Each method here
    tests something else, drawn in amber, and is wrong in its own way.

    \`slide\` does not undo. \`body.move\` sweeps the whole step, stops
    flush, and spends the rest along the surface. Angles are in
    radians, clockwise: 3.14 is half a turn, or 180\xB0.`,rate:24,params:{method:{value:"bounds",choices:["bounds","distance","centre","corners","exact","slide"]},x:{value:100,min:0,max:400,step:1,label:"Start x",unit:"px"},y:{value:100,min:0,max:400,step:1,label:"Start y",unit:"px"},angle:{value:0,min:-3.15,max:3.15,step:.05,label:"Angle",unit:"radians"},whole:{value:!1,label:"Keep the whole box in",live:!0}},controls:{arrows:"Move the box",pointer:"Drag it"},setup({params:{method:R,x:z,y:E,angle:N},params:G}){let y=new t,L=y.add(d(37.5),{x:200,y:200}),M=[L,y.add(f(50,280,90,50)),y.add(u([300,30,365,30,365,120,300,120,300,105,335,105,335,80,245,75,335,70,335,45,300,45]))],S=y.add(l(20,20),{x:z,y:E,angle:N}),v=[-10,10].flatMap(O=>[-10,10].map(P=>y.add(c(),{parent:S,x:O,y:P}))),g=()=>({shape:d(10),x:S.x,y:S.y}),b=()=>(R==="centre"?[S]:v).map(O=>i(O,0,0)),C=!1;function m(O){return R==="exact"?a(S,O):R==="centre"||R==="corners"?b().some(({x:P,y:p})=>r(O,P,p)):R==="distance"&&O===L?a(g(),L):s(S,O)}function k(O){let P=G.whole?o(S).right-S.x:0;return Math.min(Math.max(O,P),400-P)}return{world:y,expose:{hero:S,disc:L},handlePointer:O=>O.drag([S]),update(O){let P={x:k(S.x+_*O.x),y:k(S.y+_*O.y)};C=R==="slide"?S.move(P.x-S.x,P.y-S.y).hits.length>0:j(S,P,()=>M.filter(m))},draw(O){O.axes();let P=C||R!=="slide"&&M.some(m)?"red":"blue",p={stroke:"amber",width:2},h=R==="exact"||R==="slide",D=R==="bounds"||R==="distance";for(let B of[...M,S])if(O.shape(B,B===S?P:"grey"),h||(D?R==="distance"&&B===L:B!==S))O.shape(B,p);else if(D){let{left:U,top:X,right:T,bottom:W}=o(B);O.rect(U,X,T-U,W-X,{...p,dash:4})}if(R==="distance"&&O.shape(g(),p),!h&&!D)for(let{x:B,y:U}of b())O.circle(B,U,2.5,{fill:"amber"});O.text(x[R],200,380,{colour:"grey",align:"centre"})},state:()=>({x:S.x,y:S.y,blocked:C}),readouts:()=>({Position:`x = ${+S.x.toFixed(1)}, y = ${+S.y.toFixed(1)}`,Angle:`${+N.toFixed(2)} radians = ${Math.round(N*180/Math.PI)}\xB0`,Blocked:C})}}}),e})},ball:{source:`import { World, circle, math } from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: each frame, world.step does three sums on each axis.
//   velocity += gravity + push
//   velocity *= friction
//   position += velocity
/** @param {World} world @param {Body} ball @param {Vec} push @param {Forces} forces */
function fall(world, ball, push, { gravity, friction, bounce }) {
  world.gravity = { x: 0, y: gravity };
  // Carom's drag is a rate. This one keeps \`friction\` of the speed a frame.
  const drag = Math.abs(math.log(friction));
  Object.assign(ball, { ax: push.x, ay: push.y, drag, bounce });
  world.step(1);
}

/** @import { Body, Vec } from 'carom' */
/** @typedef {{ gravity: number, friction: number, bounce: number }} Forces */

const PUSH = 0.5;
const TRAIL = 40;

export default defineScene({
  title: 'Gravity and bounce',
  about: \`Three sums a frame make a ball fall. Gravity and your push are
    added to its velocity, the velocity is multiplied by friction, and it
    is added to the position. y grows downward, so gravity is positive.

    Friction here is the share of its speed that the ball keeps each frame,
    as if the air slowed it: 0.98 loses 2%, and 1 loses nothing.

    A ball that ends up past a wall is put back against it, and that part
    of its velocity is reversed and multiplied by bounce. One \\\`world.step\\\`
    does all of this. Try a gravity below zero.\`,
  params: {
    gravity: {
      value: 0.5,
      min: -1,
      max: 2,
      step: 0.05,
      limits: [-100, 100],
      unit: 'px/frame\xB2',
      live: true,
    },
    friction: {
      value: 0.98,
      min: 0.8,
      max: 1,
      step: 0.005,
      limits: [0.001, 1],
      unit: 'of speed kept',
      live: true,
    },
    bounce: { value: 1, min: 0, max: 1, step: 0.05, unit: 'of speed kept', live: true },
  },
  controls: {
    arrows: 'Push the ball; Up also turns gravity off',
    pointer: 'Grab and throw',
  },

  setup({ params }) {
    const world = new World({
      bounds: { left: 0, top: 0, right: 400, bottom: 400 },
      clampToBounds: true,
    });
    const ball = world.add(circle(25), {
      x: 200,
      y: 200,
      dynamic: true,
      canSleep: false,
    });
    const trail = [{ x: ball.x, y: ball.y }];

    return {
      world,
      expose: { ball },

      update(input) {
        input.grab(world, { dt: 1 });
        const push = { x: PUSH * input.x, y: PUSH * input.y };
        fall(world, ball, push, input.held('up') ? { ...params, gravity: 0 } : params);

        trail.push({ x: ball.x, y: ball.y });
        if (trail.length > TRAIL) trail.shift();
      },

      draw(pen) {
        pen.axes();
        trail.forEach(({ x, y }, i) => {
          pen.circle(x, y, 2, { fill: 'blue', alpha: i / trail.length / 2 });
        });
        pen.shape(ball, { stroke: 'blue', width: 2, fill: 'blue', fillAlpha: 0.25 });
        const { x, y, vx, vy } = ball;
        pen.arrow(x, y, x + 8 * vx, y + 8 * vy, { stroke: 'amber', width: 2.5 });
      },

      state: () => ({ x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy }),

      readouts: () => ({
        x: \`\${ball.x.toFixed(1)} px\`,
        y: \`\${ball.y.toFixed(1)} px\`,
        vx: \`\${ball.vx.toFixed(2)} px/frame\`,
        vy: \`\${ball.vy.toFixed(2)} px/frame\`,
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["World","circle","math"],1),[r]=n("../runtime/scene.js",["defineScene"],2);function a(d,c,u,{gravity:f,friction:A,bounce:j}){d.gravity={x:0,y:f};let _=Math.abs(s.log(A));Object.assign(c,{ax:u.x,ay:u.y,drag:_,bounce:j}),d.step(1)}let i=.5,l=40;return e=r({title:"Gravity and bounce",about:`Three sums a frame make a ball fall. Gravity and your push are
    added to its velocity, the velocity is multiplied by friction, and it
    is added to the position. y grows downward, so gravity is positive.

    Friction here is the share of its speed that the ball keeps each frame,
    as if the air slowed it: 0.98 loses 2%, and 1 loses nothing.

    A ball that ends up past a wall is put back against it, and that part
    of its velocity is reversed and multiplied by bounce. One \`world.step\`
    does all of this. Try a gravity below zero.`,params:{gravity:{value:.5,min:-1,max:2,step:.05,limits:[-100,100],unit:"px/frame\xB2",live:!0},friction:{value:.98,min:.8,max:1,step:.005,limits:[.001,1],unit:"of speed kept",live:!0},bounce:{value:1,min:0,max:1,step:.05,unit:"of speed kept",live:!0}},controls:{arrows:"Push the ball; Up also turns gravity off",pointer:"Grab and throw"},setup({params:d}){let c=new t({bounds:{left:0,top:0,right:400,bottom:400},clampToBounds:!0}),u=c.add(o(25),{x:200,y:200,dynamic:!0,canSleep:!1}),f=[{x:u.x,y:u.y}];return{world:c,expose:{ball:u},update(A){A.grab(c,{dt:1});let j={x:i*A.x,y:i*A.y};a(c,u,j,A.held("up")?{...d,gravity:0}:d),f.push({x:u.x,y:u.y}),f.length>l&&f.shift()},draw(A){A.axes(),f.forEach(({x:z,y:E},N)=>{A.circle(z,E,2,{fill:"blue",alpha:N/f.length/2})}),A.shape(u,{stroke:"blue",width:2,fill:"blue",fillAlpha:.25});let{x:j,y:_,vx:x,vy:R}=u;A.arrow(j,_,j+8*x,_+8*R,{stroke:"amber",width:2.5})},state:()=>({x:u.x,y:u.y,vx:u.vx,vy:u.vy}),readouts:()=>({x:`${u.x.toFixed(1)} px`,y:`${u.y.toFixed(1)} px`,vx:`${u.vx.toFixed(2)} px/frame`,vy:`${u.vy.toFixed(2)} px/frame`})}}}),e})},dungeon:{source:`import { World, bounds, circle, reachBox, rect, tilemap } from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: a blow is a box. Each monster in it is hurt, and knocked back.
/** @param {World} world @param {Placeable} box @param {number[]} way */
function strike(world, box, [dx, dy]) {
  const struck = world.query(box, { layers: 'monster' }).filter(({ life }) => life > 0);
  for (const monster of struck) {
    monster.hurt(1, { invincibleFor: TIMES.monsterSafe });
    monster.knockBack(10 * dx, 10 * dy, TIMES.knockBack);
  }
  return struck;
}

/** @import { Body, Placeable } from 'carom' */

const TILE = 25;
const MAP = [
  '################',
  '################',
  '#..............#',
  '#..............#',
  '#..##......##..#',
  '#..#........#..#',
  '#..............#',
  '#......##......#',
  '#......##......#',
  '#..............#',
  '#..............#',
  '#..#........#..#',
  '#..##......##..#',
  '#..............#',
  '#..............#',
  '################',
];
const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const FACINGS = /** @type {(keyof WAYS)[]} */ (Object.keys(WAYS));
const FIGURE = rect(0, 0, 20, 20);
const START = { x: 190, y: 340, life: 3 };
const MONSTERS = 5;
/** In frames. */
const TIMES = {
  swing: 10,
  heroSafe: 80,
  monsterSafe: 20,
  knockBack: 4,
  dying: 24,
  ghost: 120,
};

/** @param {import('../runtime/types.js').Pen} pen @param {{ x: number, y: number, timer: number }} ghost */
function drawDeath(pen, { x, y, timer }) {
  const left = timer / TIMES.ghost;
  const alpha = Math.min(4 * left, 1);
  pen.rect(0, 0, 400, 400, { fill: 'red', alpha: 0.35 * left ** 3 });
  pen.circle(x + 10, y + 10, 10, { stroke: 'blue', dash: 3, alpha });
  pen.arrow(x + 10, y + 10, START.x + 10, START.y + 10, {
    stroke: 'blue',
    dash: 5,
    alpha,
  });
  pen.rect(70, 172, 260, 56, { fill: 'paper', stroke: 'red', alpha: 0.9 * alpha });
  pen.text('You died', 200, 190, {
    colour: 'red',
    size: 22,
    bold: true,
    align: 'centre',
    alpha,
  });
  pen.text('Back to the start, with three hearts', 200, 214, { align: 'centre', alpha });
}

export default defineScene({
  title: 'Hero, sword and monsters',
  about: \`A game is a few boxes and a few timers. The sword is a box of
    its own, from \\\`reachBox\\\`, that exists only during a swing and
    hurts only monsters. Walking into a monster hurts you both.

    \\\`hurt\\\` does nothing while a body is invincible, \\\`knockBack\\\` never
    goes through a wall, and a bullet is swept, so it hits at any speed.\`,
  params: {
    seed: { value: 1, integer: true },
    bulletSpeed: {
      value: 8,
      min: 1,
      max: 400,
      step: 1,
      limits: [0.1, 1e6],
      label: 'Bullet speed',
      unit: 'px/frame',
      live: true,
    },
    boxes: { value: false, label: 'Show hit boxes', live: true },
  },
  controls: { arrows: 'Walk', space: 'Sword', x: 'Shoot', enter: 'Restart' },

  setup({ params, seeded }) {
    const random = seeded(params.seed);
    const below = (/** @type {number} */ count) => Math.floor(random() * count);
    const world = new World();
    const cells = [...MAP.join('')].map((cell) => Number(cell === '#'));
    const walls = world.add(
      tilemap({ columns: 16, tileWidth: TILE, tileHeight: TILE, cells }),
      { layer: 'wall' },
    );
    const hero = world.add(FIGURE, { ...START, layer: 'hero', collidesWith: ['wall'] });
    /** @type {keyof WAYS} */
    let facing = 'up';
    let swingLeft = 0;
    /** Where the hero last died, and for how many more frames that shows. */
    let ghost = { x: 0, y: 0, timer: 0 };
    let deaths = 0;
    /** @type {Map<Body, { way: number[], timer: number }>} */
    const monsters = new Map();
    /** @type {{ shape: import('carom').Shape, x: number, y: number, way: number[] }[]} */
    let bullets = [];
    const sword = () =>
      swingLeft > 0 ? reachBox(hero, facing, { reach: 28, spread: 10 }) : null;

    /** @param {Body} monster */
    function remove(monster) {
      monsters.delete(monster);
      monster.remove();
    }

    function restart() {
      for (const monster of monsters.keys()) remove(monster);
      Object.assign(hero, START);
      bullets = [];
      deaths = ghost.timer = 0;
      while (monsters.size < MONSTERS) {
        const place = { x: TILE * below(16) + 2, y: TILE * below(10) + 2 };
        if (world.query({ shape: FIGURE, ...place }).length > 0) continue;
        const monster = world.add(FIGURE, { ...place, life: 3, layer: 'monster' });
        monsters.set(monster, { way: WAYS.down, timer: 0 });
      }
    }

    function walkMonsters() {
      for (const [monster, mind] of monsters) {
        mind.timer--;
        if (monster.life <= 0) {
          if (mind.timer <= 0) remove(monster);
        } else if (monster.knockedBackFor === 0) {
          if (mind.timer <= 0)
            Object.assign(mind, { way: WAYS[FACINGS[below(4)]], timer: 40 + below(80) });
          const [dx, dy] = mind.way;
          if (monster.move(dx, dy, { response: 'stop' }).hits.length > 0)
            mind.way = [-dx, -dy];
        }
      }
    }

    /** Gives how many monsters were struck. @param {Placeable} box */
    function attack(box) {
      const struck = strike(world, box, WAYS[facing]);
      for (const monster of struck)
        if (monster.life <= 0) monsters.set(monster, { way: [0, 0], timer: TIMES.dying });
      return struck.length;
    }

    function die() {
      ghost = { x: hero.x, y: hero.y, timer: TIMES.ghost };
      deaths++;
      Object.assign(hero, START);
    }

    function flyBullets() {
      bullets = bullets.filter((bullet) => {
        const [dx, dy] = bullet.way.map((part) => part * params.bulletSpeed);
        const hit = world.sweep(bullet, dx, dy, { except: hero });
        if (hit?.body && monsters.has(hit.body)) remove(hit.body);
        bullet.x += dx;
        bullet.y += dy;
        return !hit;
      });
    }

    restart();
    return {
      world,
      expose: { hero },

      update(input) {
        if (input.pressed('enter')) restart();
        if (swingLeft > 0) swingLeft--;
        if (ghost.timer > 0) ghost.timer--;
        // The newest key turns him; he keeps his way while its key is held.
        const turn = FACINGS.find((way) => input.pressed(way));
        if (turn || !input.held(facing))
          facing = turn ?? FACINGS.find((way) => input.held(way)) ?? facing;
        hero.move(2 * input.x, 2 * input.y);
        if (input.pressed('space') && swingLeft === 0) swingLeft = TIMES.swing;
        if (input.pressed('x'))
          bullets.push({
            shape: circle(3),
            x: hero.x + 10,
            y: hero.y + 10,
            way: WAYS[facing],
          });

        walkMonsters();
        flyBullets();
        const blade = sword();
        if (blade) attack(blade);
        if (attack(hero) > 0) hero.hurt(1, { invincibleFor: TIMES.heroSafe });
        if (hero.life <= 0) die();
        world.step(1);
      },

      draw(pen) {
        /** @type {(body: Body, colour: 'blue' | 'red', way: number[]) => void} */
        const figure = ({ x, y, life, invincibleFor }, colour, [dx, dy]) => {
          const alpha = life <= 0 || invincibleFor % 8 >= 4 ? 0.25 : 1;
          pen.circle(x + 10, y + 10, 10, { fill: colour, alpha });
          if (colour === 'red')
            pen.rect(x, y + 10, 20, 10, { fill: colour, alpha: alpha ** 4 });
          for (const side of [-4, 4])
            pen.circle(x + 10 + side + 2 * dx, y + 9 + 3 * dy, 2.2, { fill: 'paper' });
        };
        pen.shape(walls, { stroke: 'grey', fill: 'grey', fillAlpha: 0.3 });
        for (const [monster, { way }] of monsters) {
          figure(monster, 'red', way);
          for (let i = 0; i < monster.life; i++)
            pen.rect(monster.x + 7 * i, monster.y - 5, 6, 2, { fill: 'red' });
        }
        figure(hero, 'blue', WAYS[facing]);
        for (const bullet of bullets) pen.shape(bullet, { fill: 'amber' });

        const blade = sword();
        if (blade) {
          const [dx, dy] = WAYS[facing];
          const [x, y, aside] = [
            hero.x + 10,
            hero.y + 10,
            40 * (swingLeft / TIMES.swing) - 22,
          ];
          pen.shape(blade, { fill: 'amber', alpha: 0.15 });
          pen.line(
            x + 10 * dx,
            y + 10 * dy,
            x + 37 * dx + aside * dy,
            y + 37 * dy - aside * dx,
            { stroke: 'amber', width: 4 },
          );
        }
        if (params.boxes)
          for (const box of [
            hero,
            ...monsters.keys(),
            ...bullets,
            ...(blade ? [blade] : []),
          ])
            pen.shape(box, { stroke: 'green', width: 1.5 });

        for (let i = 0; i < START.life; i++) {
          const [x, paint] = [
            40 + 28 * i,
            /** @type {const} */ ({ fill: i < hero.life ? 'red' : 'paper' }),
          ];
          for (const side of [-5, 5]) pen.circle(x + side, 21, 5.6, paint);
          pen.polygon([x - 9.6, 24.2, x, 20, x + 9.6, 24.2, x, 35], paint);
        }
        if (ghost.timer > 0) drawDeath(pen, ghost);
        if (monsters.size === 0)
          pen.text('You win! Restart to play again.', 375, 26, {
            align: 'right',
            bold: true,
          });
      },

      state() {
        const blade = sword();
        return {
          hero: {
            x: hero.x,
            y: hero.y,
            width: 20,
            height: 20,
            life: hero.life,
            facing,
            invincible: hero.invincible,
          },
          monsters: [...monsters.keys()].map(({ x, y, life }) => ({ x, y, life })),
          sword: blade && bounds(blade),
          won: monsters.size === 0,
        };
      },

      readouts: () => ({
        Hearts: hero.life,
        Deaths: deaths,
        Monsters: monsters.size,
        Invincible: { text: \`\${hero.invincibleFor} frames\`, on: hero.invincible },
        Sword: swingLeft > 0,
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,i]=n("carom",["World","bounds","circle","reachBox","rect","tilemap"],1),[l]=n("../runtime/scene.js",["defineScene"],2);function d(E,N,[G,y]){let L=E.query(N,{layers:"monster"}).filter(({life:M})=>M>0);for(let M of L)M.hurt(1,{invincibleFor:R.monsterSafe}),M.knockBack(10*G,10*y,R.knockBack);return L}let c=25,u=["################","################","#..............#","#..............#","#..##......##..#","#..#........#..#","#..............#","#......##......#","#......##......#","#..............#","#..............#","#..#........#..#","#..##......##..#","#..............#","#..............#","################"],f={up:[0,-1],down:[0,1],left:[-1,0],right:[1,0]},A=Object.keys(f),j=a(0,0,20,20),_={x:190,y:340,life:3},x=5,R={swing:10,heroSafe:80,monsterSafe:20,knockBack:4,dying:24,ghost:120};function z(E,{x:N,y:G,timer:y}){let L=y/R.ghost,M=Math.min(4*L,1);E.rect(0,0,400,400,{fill:"red",alpha:.35*L**3}),E.circle(N+10,G+10,10,{stroke:"blue",dash:3,alpha:M}),E.arrow(N+10,G+10,_.x+10,_.y+10,{stroke:"blue",dash:5,alpha:M}),E.rect(70,172,260,56,{fill:"paper",stroke:"red",alpha:.9*M}),E.text("You died",200,190,{colour:"red",size:22,bold:!0,align:"centre",alpha:M}),E.text("Back to the start, with three hearts",200,214,{align:"centre",alpha:M})}return e=l({title:"Hero, sword and monsters",about:"A game is a few boxes and a few timers. The sword is a box of\n    its own, from `reachBox`, that exists only during a swing and\n    hurts only monsters. Walking into a monster hurts you both.\n\n    `hurt` does nothing while a body is invincible, `knockBack` never\n    goes through a wall, and a bullet is swept, so it hits at any speed.",params:{seed:{value:1,integer:!0},bulletSpeed:{value:8,min:1,max:400,step:1,limits:[.1,1e6],label:"Bullet speed",unit:"px/frame",live:!0},boxes:{value:!1,label:"Show hit boxes",live:!0}},controls:{arrows:"Walk",space:"Sword",x:"Shoot",enter:"Restart"},setup({params:E,seeded:N}){let G=N(E.seed),y=T=>Math.floor(G()*T),L=new t,M=[...u.join("")].map(T=>+(T==="#")),S=L.add(i({columns:16,tileWidth:c,tileHeight:c,cells:M}),{layer:"wall"}),v=L.add(j,{..._,layer:"hero",collidesWith:["wall"]}),g="up",b=0,C={x:0,y:0,timer:0},m=0,k=new Map,O=[],P=()=>b>0?r(v,g,{reach:28,spread:10}):null;function p(T){k.delete(T),T.remove()}function h(){for(let T of k.keys())p(T);for(Object.assign(v,_),O=[],m=C.timer=0;k.size<x;){let T={x:c*y(16)+2,y:c*y(10)+2};if(L.query({shape:j,...T}).length>0)continue;let W=L.add(j,{...T,life:3,layer:"monster"});k.set(W,{way:f.down,timer:0})}}function D(){for(let[T,W]of k)if(W.timer--,T.life<=0)W.timer<=0&&p(T);else if(T.knockedBackFor===0){W.timer<=0&&Object.assign(W,{way:f[A[y(4)]],timer:40+y(80)});let[I,w]=W.way;T.move(I,w,{response:"stop"}).hits.length>0&&(W.way=[-I,-w])}}function B(T){let W=d(L,T,f[g]);for(let I of W)I.life<=0&&k.set(I,{way:[0,0],timer:R.dying});return W.length}function U(){C={x:v.x,y:v.y,timer:R.ghost},m++,Object.assign(v,_)}function X(){O=O.filter(T=>{let[W,I]=T.way.map($=>$*E.bulletSpeed),w=L.sweep(T,W,I,{except:v});return w?.body&&k.has(w.body)&&p(w.body),T.x+=W,T.y+=I,!w})}return h(),{world:L,expose:{hero:v},update(T){T.pressed("enter")&&h(),b>0&&b--,C.timer>0&&C.timer--;let W=A.find(w=>T.pressed(w));(W||!T.held(g))&&(g=W??A.find(w=>T.held(w))??g),v.move(2*T.x,2*T.y),T.pressed("space")&&b===0&&(b=R.swing),T.pressed("x")&&O.push({shape:s(3),x:v.x+10,y:v.y+10,way:f[g]}),D(),X();let I=P();I&&B(I),B(v)>0&&v.hurt(1,{invincibleFor:R.heroSafe}),v.life<=0&&U(),L.step(1)},draw(T){let W=({x:w,y:$,life:H,invincibleFor:K},Y,[J,ee])=>{let te=H<=0||K%8>=4?.25:1;T.circle(w+10,$+10,10,{fill:Y,alpha:te}),Y==="red"&&T.rect(w,$+10,20,10,{fill:Y,alpha:te**4});for(let re of[-4,4])T.circle(w+10+re+2*J,$+9+3*ee,2.2,{fill:"paper"})};T.shape(S,{stroke:"grey",fill:"grey",fillAlpha:.3});for(let[w,{way:$}]of k){W(w,"red",$);for(let H=0;H<w.life;H++)T.rect(w.x+7*H,w.y-5,6,2,{fill:"red"})}W(v,"blue",f[g]);for(let w of O)T.shape(w,{fill:"amber"});let I=P();if(I){let[w,$]=f[g],[H,K,Y]=[v.x+10,v.y+10,40*(b/R.swing)-22];T.shape(I,{fill:"amber",alpha:.15}),T.line(H+10*w,K+10*$,H+37*w+Y*$,K+37*$-Y*w,{stroke:"amber",width:4})}if(E.boxes)for(let w of[v,...k.keys(),...O,...I?[I]:[]])T.shape(w,{stroke:"green",width:1.5});for(let w=0;w<_.life;w++){let[$,H]=[40+28*w,{fill:w<v.life?"red":"paper"}];for(let K of[-5,5])T.circle($+K,21,5.6,H);T.polygon([$-9.6,24.2,$,20,$+9.6,24.2,$,35],H)}C.timer>0&&z(T,C),k.size===0&&T.text("You win! Restart to play again.",375,26,{align:"right",bold:!0})},state(){let T=P();return{hero:{x:v.x,y:v.y,width:20,height:20,life:v.life,facing:g,invincible:v.invincible},monsters:[...k.keys()].map(({x:W,y:I,life:w})=>({x:W,y:I,life:w})),sword:T&&o(T),won:k.size===0}},readouts:()=>({Hearts:v.life,Deaths:m,Monsters:k.size,Invincible:{text:`${v.invincibleFor} frames`,on:v.invincible},Sword:b>0})}}}),e})},pinball:{source:`/** @import { Body } from 'carom' */
/** @import { Paint } from '../runtime/types.js' */
import { World, box, capsule, chain, circle, curve, math, polygon } from 'carom';
import { defineScene } from '../runtime/scene.js';

const MIDDLE = 140; // of the playfield, which has the plunger's lane on its right
const START = { x: 270, y: 350 };
const DOME = curve((t) => ({
  x: 145 - 135 * math.cos(Math.PI * t),
  y: 125 - 115 * math.sin(Math.PI * t),
}));
const KICKER = polygon([-92, 250, -92, 290, -62, 308]);
const POINTS = { bumper: 100, kicker: 10, target: 250 };
const LETTERS = /** @type {const} */ ({ align: 'centre', colour: '#dfe4ff' });

/** @type {Record<string, Paint>} */
const PAINTS = {
  wall: { stroke: '#6f86ff', width: 3 },
  gate: { stroke: '#9aa6c9', dash: 3 },
  bumper: { fill: '#5c1f52', stroke: '#ff5fa2', width: 3 },
  kicker: { fill: '#12474d', stroke: '#3ee0d0', width: 2 },
  target: { fill: '#ffd23f' },
  flipper: { fill: '#ff9640' },
  plunger: { fill: '#9aa6c9' },
  ball: { fill: '#ffffff' },
};

/** One side's guide, kicker and flipper. Returns the flipper's hinge.
 * @param {World} world @param {number} side -1 for the left, 1 for the right */
function addSide(world, side) {
  const mirrored = { x: MIDDLE - 5, flipX: side > 0 };
  world.add(chain([-125, 305, -54, 346]), { ...mirrored, data: 'wall' });
  world.add(KICKER, { ...mirrored, bounce: 0.9, data: 'kicker' });
  const flipper = world.add(polygon([-4, -6, 42, -3, 45, 0, 42, 3, -4, 6]), {
    x: mirrored.x + 52 * side,
    y: 354,
    angle: -0.5 * side,
    flipX: side > 0,
    dynamic: true,
    rotates: true,
    mass: 10,
    collidesWith: ['ball'],
    data: 'flipper',
  });
  const [min, max] = side > 0 ? [0, 1] : [-1, 0];
  return world.join(flipper, null, { type: 'hinge', min, max });
}

export default defineScene({
  title: 'Pinball',
  about: \`Hold Space to draw the plunger, and let go. Knock down all the yellow targets
    for a bonus.

    A flipper is a \\\`'hinge'\\\` with limits and a motor, and the plunger is a \\\`'slider'\\\`
    on a spring. The walls have no thickness, and the ball never gets through them.\`,
  controls: {
    left: 'Left flipper',
    right: 'Right flipper',
    space: 'Launch',
    pointer: 'Grab the ball',
  },

  setup() {
    const world = new World({ gravity: { y: 520 } });
    const walls = [{ x: 10, y: 460 }, ...DOME, { x: 280, y: 460 }];
    world.add(chain(walls), { friction: 0, data: 'wall' });
    world.add(chain([260, 140, 260, 460]), { friction: 0, data: 'wall' });
    world.add(chain([260, 140, 280, 122]), { oneWay: true, data: 'gate' });
    for (const [x, y] of [
      [95, 115],
      [175, 115],
      [135, 175],
    ])
      world.add(circle(17), { x, y, data: 'bumper' });
    const hinges = [addSide(world, -1), addSide(world, 1)];
    const plunger = world.add(box(16, 10), {
      x: START.x,
      y: START.y + 12,
      dynamic: true,
      gravityScale: 0,
      mass: 5,
      data: 'plunger',
    });
    const slider = world.join(plunger, null, {
      type: 'slider',
      axis: { x: 0, y: 1 },
      min: 0,
      max: 30,
      spring: { frequency: 6, dampingRatio: 0.05 },
    });
    const ball = world.add(circle(7), {
      ...START,
      dynamic: true,
      rotates: true,
      bounce: 0.25,
      friction: 0.1,
      reportHits: true,
      layer: 'ball',
      data: 'ball',
    });

    const targets = () => world.bodies.filter(({ data }) => data === 'target');
    function raiseTargets() {
      for (const x of [18, 252])
        for (const y of [170, 194, 218])
          world.add(capsule(7, 20), { x, y, data: 'target' });
    }
    raiseTargets();
    const game = { score: 0, best: 0, balls: 3 };
    /** How many frames each part stays lit. @type {Map<Body, number>} */
    const lit = new Map();
    /** @type {number[]} */
    let trail = [];

    world.on('hit', ({ b: part, normal }) => {
      if (!part || part.removed || !(part.data in POINTS) || lit.has(part)) return;
      game.score += POINTS[/** @type {keyof POINTS} */ (part.data)];
      lit.set(part, 8);
      if (part.data === 'bumper') ball.impulse(260 * normal.x, 260 * normal.y);
      if (part.data === 'target') part.remove();
      if (targets().length > 0) return;
      game.score += 5000;
      raiseTargets();
    });

    return {
      world,
      expose: { ball, hinges },

      update(input) {
        input.grab(world, { only: (body) => body === ball });
        hinges.forEach((hinge, i) => {
          const raised = input.held(i ? 'right' : 'left');
          hinge.motor = { speed: (i ? 1 : -1) * (raised ? 20 : -12), maxForce: 2e7 };
        });
        slider.motor = input.held('space') ? { speed: 60 } : null;
        if (game.balls === 0 && input.pressed('space'))
          Object.assign(game, { score: 0, balls: 3 });
        for (const [part, frames] of lit)
          if (frames > 0) lit.set(part, frames - 1);
          else lit.delete(part);
        world.step(1 / 60);

        trail = [...trail.slice(-10), ball.x, ball.y];
        game.best = Math.max(game.best, game.score);
        if (ball.y < 440) return;
        game.balls = Math.max(game.balls - 1, 0);
        Object.assign(ball, START, { vx: 0, vy: 0, spin: 0 });
        trail = [];
      },

      draw(pen) {
        pen.background('#11142b');
        pen.polygon(walls, { fill: '#1c2148' });
        pen.path(trail, { stroke: '#ffffff', width: 8, alpha: 0.15 });
        const coil = Array.from({ length: 9 }, (_, i) => ({
          x: START.x + (i % 2 ? 5 : -5),
          y: plunger.y + (i * (402 - plunger.y)) / 8,
        }));
        pen.path(coil, '#9aa6c9');
        pen.world(world, (body) =>
          lit.has(body) ? { fill: '#ffffff' } : PAINTS[body.data],
        );
        for (const { x, y, data } of world.bodies)
          if (data === 'bumper') pen.text('100', x, y, { ...LETTERS, size: 11 });

        Object.entries(game).forEach(([label, value], i) => {
          pen.text(label.toUpperCase(), 340, 60 + 70 * i, { ...LETTERS, size: 11 });
          pen.text(\`\${value}\`, 340, 82 + 70 * i, {
            ...LETTERS,
            size: 22,
            colour: '#ffd23f',
          });
        });
        const waits = ball.x > 260 && ball.y > 340;
        const call = game.balls === 0 ? 'Game over' : \`Ball \${4 - game.balls}\`;
        if (waits) pen.text(call, 135, 235, { ...LETTERS, size: 24 });
      },

      state: () => ({ x: ball.x, y: ball.y, targets: targets().length, ...game }),
      readouts: () => ({ 'Ball speed': Math.round(Math.hypot(ball.vx, ball.vy)) }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,i,l,d]=n("carom",["World","box","capsule","chain","circle","curve","math","polygon"],3),[c]=n("../runtime/scene.js",["defineScene"],4),u=140,f={x:270,y:350},A=i(E=>({x:145-135*l.cos(Math.PI*E),y:125-115*l.sin(Math.PI*E)})),j=d([-92,250,-92,290,-62,308]),_={bumper:100,kicker:10,target:250},x={align:"centre",colour:"#dfe4ff"},R={wall:{stroke:"#6f86ff",width:3},gate:{stroke:"#9aa6c9",dash:3},bumper:{fill:"#5c1f52",stroke:"#ff5fa2",width:3},kicker:{fill:"#12474d",stroke:"#3ee0d0",width:2},target:{fill:"#ffd23f"},flipper:{fill:"#ff9640"},plunger:{fill:"#9aa6c9"},ball:{fill:"#ffffff"}};function z(E,N){let G={x:u-5,flipX:N>0};E.add(r([-125,305,-54,346]),{...G,data:"wall"}),E.add(j,{...G,bounce:.9,data:"kicker"});let y=E.add(d([-4,-6,42,-3,45,0,42,3,-4,6]),{x:G.x+52*N,y:354,angle:-.5*N,flipX:N>0,dynamic:!0,rotates:!0,mass:10,collidesWith:["ball"],data:"flipper"}),[L,M]=N>0?[0,1]:[-1,0];return E.join(y,null,{type:"hinge",min:L,max:M})}return e=c({title:"Pinball",about:"Hold Space to draw the plunger, and let go. Knock down all the yellow targets\n    for a bonus.\n\n    A flipper is a `'hinge'` with limits and a motor, and the plunger is a `'slider'`\n    on a spring. The walls have no thickness, and the ball never gets through them.",controls:{left:"Left flipper",right:"Right flipper",space:"Launch",pointer:"Grab the ball"},setup(){let E=new t({gravity:{y:520}}),N=[{x:10,y:460},...A,{x:280,y:460}];E.add(r(N),{friction:0,data:"wall"}),E.add(r([260,140,260,460]),{friction:0,data:"wall"}),E.add(r([260,140,280,122]),{oneWay:!0,data:"gate"});for(let[m,k]of[[95,115],[175,115],[135,175]])E.add(a(17),{x:m,y:k,data:"bumper"});let G=[z(E,-1),z(E,1)],y=E.add(o(16,10),{x:f.x,y:f.y+12,dynamic:!0,gravityScale:0,mass:5,data:"plunger"}),L=E.join(y,null,{type:"slider",axis:{x:0,y:1},min:0,max:30,spring:{frequency:6,dampingRatio:.05}}),M=E.add(a(7),{...f,dynamic:!0,rotates:!0,bounce:.25,friction:.1,reportHits:!0,layer:"ball",data:"ball"}),S=()=>E.bodies.filter(({data:m})=>m==="target");function v(){for(let m of[18,252])for(let k of[170,194,218])E.add(s(7,20),{x:m,y:k,data:"target"})}v();let g={score:0,best:0,balls:3},b=new Map,C=[];return E.on("hit",({b:m,normal:k})=>{!m||m.removed||!(m.data in _)||b.has(m)||(g.score+=_[m.data],b.set(m,8),m.data==="bumper"&&M.impulse(260*k.x,260*k.y),m.data==="target"&&m.remove(),!(S().length>0)&&(g.score+=5e3,v()))}),{world:E,expose:{ball:M,hinges:G},update(m){m.grab(E,{only:k=>k===M}),G.forEach((k,O)=>{let P=m.held(O?"right":"left");k.motor={speed:(O?1:-1)*(P?20:-12),maxForce:2e7}}),L.motor=m.held("space")?{speed:60}:null,g.balls===0&&m.pressed("space")&&Object.assign(g,{score:0,balls:3});for(let[k,O]of b)O>0?b.set(k,O-1):b.delete(k);E.step(1/60),C=[...C.slice(-10),M.x,M.y],g.best=Math.max(g.best,g.score),!(M.y<440)&&(g.balls=Math.max(g.balls-1,0),Object.assign(M,f,{vx:0,vy:0,spin:0}),C=[])},draw(m){m.background("#11142b"),m.polygon(N,{fill:"#1c2148"}),m.path(C,{stroke:"#ffffff",width:8,alpha:.15});let k=Array.from({length:9},(p,h)=>({x:f.x+(h%2?5:-5),y:y.y+h*(402-y.y)/8}));m.path(k,"#9aa6c9"),m.world(E,p=>b.has(p)?{fill:"#ffffff"}:R[p.data]);for(let{x:p,y:h,data:D}of E.bodies)D==="bumper"&&m.text("100",p,h,{...x,size:11});Object.entries(g).forEach(([p,h],D)=>{m.text(p.toUpperCase(),340,60+70*D,{...x,size:11}),m.text(`${h}`,340,82+70*D,{...x,size:22,colour:"#ffd23f"})});let O=M.x>260&&M.y>340,P=g.balls===0?"Game over":`Ball ${4-g.balls}`;O&&m.text(P,135,235,{...x,size:24})},state:()=>({x:M.x,y:M.y,targets:S().length,...g}),readouts:()=>({"Ball speed":Math.round(Math.hypot(M.vx,M.vy))})}}}),e})},towers:{source:`/** @import { Body } from 'carom' */
/** @import { Paint } from '../runtime/types.js' */
import { World, box, circle, math, polygon } from 'carom';
import { defineScene } from '../runtime/scene.js';

const CAMERA = { x: 320, y: 320, zoom: 0.625 };
const [GROUND, RIVER, GRAVITY] = [480, 590, 600];
const SLING = { x: 105, y: 400 };
const [FULL_PULL, POWER] = [90, 8];
const [PLANKS, SAG] = [9, 30];
const CLIFFS = [
  polygon([-200, GROUND, 190, GROUND, 170, 540, 195, 700, -200, 700]),
  polygon([470, GROUND, 630, GROUND, 660, 700, 455, 700, 485, 550]),
];
const CROWN = polygon([-10, 0, -12, -18, -5, -10, 0, -20, 5, -10, 12, -18, 10, 0]);
const LOOSE = { dynamic: true, rotates: true };
const BLOCK = { ...LOOSE, mass: 0.3, data: 'block' };

/** @type {Record<string, Paint>} */
const PAINTS = {
  cliff: { fill: '#7d8798' },
  plank: { fill: '#9a6a3c' },
  block: { fill: '#e8bd7a', stroke: '#9a6a3c', width: 1 },
  crown: { fill: '#ffcf3f', stroke: '#c77700', width: 1 },
  stone: { fill: 'ink' },
};

/** Planks, each tied to the one before it. The ends are tied to the world. */
function addBridge(/** @type {World} */ world) {
  /** A point on the bridge. It sags, since no rope could hold a load while straight. */
  const at = (/** @type {number} */ place) => ({
    x: 190 + (280 * place) / PLANKS,
    y: GROUND + 4 + (4 * SAG * place * (PLANKS - place)) / (PLANKS * PLANKS),
  });
  /** @type {Body | null} */
  let last = null;
  for (let i = 0; i <= PLANKS; i++) {
    const [from, to] = [at(i + 0.12), at(i - 0.12)];
    const angle = math.atan2(at(i + 1).y - at(i).y, at(i + 1).x - at(i).x);
    const wood = { ...LOOSE, mass: 0.5, drag: 1, spinDrag: 8, data: 'plank' };
    const plank =
      i < PLANKS ? world.add(box(26, 8), { ...wood, ...at(i + 0.5), angle }) : null;
    const rope = /** @type {const} */ ({ type: 'rope', breakForce: 60000 });
    if (plank) world.join(plank, last, { ...rope, from, to });
    else if (last) world.join(last, null, { ...rope, from: to, to: from });
    last = plank;
  }
}

/** @type {(world: World, x: number, y: number) => Body} */
const addCrown = (world, x, y) =>
  world.add(CROWN, { ...LOOSE, x, y, mass: 0.1, data: 'crown' });

/** Storeys of two posts and a beam, with a crown on top. @type {(world: World, x: number, storeys: number) => Body} */
function addTower(world, x, storeys) {
  let y = GROUND;
  for (; y > GROUND - 50 * storeys; y -= 50) {
    for (const side of [-18, 18])
      world.add(box(10, 40), { ...BLOCK, x: x + side, y: y - 20 });
    world.add(box(56, 10), { ...BLOCK, x, y: y - 45 });
  }
  return addCrown(world, x, y);
}

export default defineScene({
  title: 'Towers',
  about: \`Pull the stone back and let go. Bring all three crowns down, with as few stones
    as you can.

    Each block has \\\`rotates\\\` set, and they all sleep until they are hit. The bridge
    is planks and \\\`'rope'\\\` joints, which snap past their \\\`breakForce\\\`.\`,
  params: { storeys: { value: 5, min: 2, max: 7, step: 1, integer: true } },
  controls: {
    pointer: 'Pull the sling, or grab anything',
    arrows: 'Pull the sling',
    space: 'Shoot',
    r: 'Rebuild',
  },

  setup({ params }) {
    const world = new World({ gravity: { y: GRAVITY } });
    const pull = { x: -60, y: 40 };
    let [stones, reload, pulling] = [0, 0, false];
    /** @type {{ crown: Body, x: number, y: number }[]} */
    let goals = [];

    function build() {
      for (const body of world.bodies) body.remove();
      for (const cliff of CLIFFS) world.add(cliff, { data: 'cliff' });
      addBridge(world);
      world.add(box(20, 50), { ...BLOCK, x: 330, y: GROUND + SAG - 25 });
      goals = [
        addCrown(world, 330, GROUND + SAG - 50),
        addTower(world, 510, params.storeys - 1),
        addTower(world, 590, params.storeys),
      ].map((crown) => ({ crown, x: crown.x, y: crown.y }));
      stones = 0;
    }
    build();
    const standing = () =>
      goals.filter(
        ({ crown, x, y }) => !crown.removed && Math.abs(crown.x - x) + crown.y - y < 40,
      ).length;

    /** The stone as it leaves the sling. */
    const shot = () => ({
      x: SLING.x + pull.x,
      y: SLING.y + pull.y,
      vx: -POWER * pull.x,
      vy: -POWER * pull.y,
    });

    return {
      world,

      update(input) {
        if (input.pressed('r')) build();
        const { pointer } = input;
        const held = input.grab(world, { camera: CAMERA });
        if (pointer.pressed) pulling = !held && pointer.startX < 130;
        if (pulling) {
          pull.x = pointer.x / CAMERA.zoom - SLING.x;
          pull.y = pointer.y / CAMERA.zoom - SLING.y;
        }
        pull.x += input.x;
        pull.y = Math.min(pull.y + input.y, GROUND - SLING.y - 12);
        const length = Math.sqrt(pull.x * pull.x + pull.y * pull.y);
        pull.x /= Math.max(length / FULL_PULL, 1);
        pull.y /= Math.max(length / FULL_PULL, 1);

        const shoots = input.pressed('space') || (pulling && pointer.released);
        pulling &&= pointer.down;
        reload = Math.max(reload - 1, 0);
        if (shoots && reload === 0 && length > 15) {
          const stone = { ...LOOSE, mass: 0.55, rollingFriction: 0.05, data: 'stone' };
          world.add(circle(12), { ...stone, ...shot() });
          [stones, reload] = [stones + 1, 20];
        }
        world.step(1 / 60);
        for (const body of world.bodies) if (body.y > 900) body.remove();
      },

      draw(pen) {
        pen.background('paper');
        pen.rect(0, 0, 400, 400, { fill: 'blue', alpha: 0.1 });
        pen.circle(150, 120, 28, { fill: '#ffe9a8' });
        const title = standing() ? \`Crowns \${standing()}\` : 'All down!';
        pen.text(title, 14, 24, { size: 18, bold: true });
        pen.text(\`Stones \${stones}\`, 386, 24, { align: 'right' });

        pen.camera(CAMERA);
        for (const { type, anchorA, anchorB } of world.joints)
          if (type === 'rope') pen.path([anchorA, anchorB], 'ink');
        for (const x of [186, 474]) pen.rect(x - 4, GROUND - 14, 8, 22, PAINTS.plank);
        pen.world(world, (body) => PAINTS[body.data]);
        pen.rect(0, RIVER, 640, 50, { fill: 'blue', alpha: 0.5 });

        const { x, y, vx, vy } = shot();
        const wood = /** @type {const} */ ({ stroke: '#9a6a3c', width: 5 });
        pen.line(SLING.x, GROUND, SLING.x, SLING.y + 30, wood);
        const fork = [-14, 0, 0, 30, 14, 0].map(
          (n, i) => n + (i % 2 ? SLING.y : SLING.x),
        );
        pen.path(fork, wood);
        const pouch = reload > 0 ? SLING : { x, y };
        pen.path([SLING.x - 14, SLING.y, pouch.x, pouch.y, SLING.x + 14, SLING.y], 'red');
        if (reload > 0) return;
        pen.circle(x, y, 12, PAINTS.stone);
        for (let t = 0.1; t < 0.6; t += 0.05) {
          const drop = (GRAVITY * t * (t + 1 / 60)) / 2;
          pen.circle(x + vx * t, y + vy * t + drop, 3, { fill: 'grey', alpha: 1 - t });
        }
      },

      state: () => ({ stones, crowns: standing(), joints: world.joints.length }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a]=n("carom",["World","box","circle","math","polygon"],3),[i]=n("../runtime/scene.js",["defineScene"],4),l={x:320,y:320,zoom:.625},[d,c,u]=[480,590,600],f={x:105,y:400},[A,j]=[90,8],[_,x]=[9,30],R=[a([-200,d,190,d,170,540,195,700,-200,700]),a([470,d,630,d,660,700,455,700,485,550])],z=a([-10,0,-12,-18,-5,-10,0,-20,5,-10,12,-18,10,0]),E={dynamic:!0,rotates:!0},N={...E,mass:.3,data:"block"},G={cliff:{fill:"#7d8798"},plank:{fill:"#9a6a3c"},block:{fill:"#e8bd7a",stroke:"#9a6a3c",width:1},crown:{fill:"#ffcf3f",stroke:"#c77700",width:1},stone:{fill:"ink"}};function y(S){let v=b=>({x:190+280*b/_,y:d+4+4*x*b*(_-b)/(_*_)}),g=null;for(let b=0;b<=_;b++){let[C,m]=[v(b+.12),v(b-.12)],k=r.atan2(v(b+1).y-v(b).y,v(b+1).x-v(b).x),O={...E,mass:.5,drag:1,spinDrag:8,data:"plank"},P=b<_?S.add(o(26,8),{...O,...v(b+.5),angle:k}):null,p={type:"rope",breakForce:6e4};P?S.join(P,g,{...p,from:C,to:m}):g&&S.join(g,null,{...p,from:m,to:C}),g=P}}let L=(S,v,g)=>S.add(z,{...E,x:v,y:g,mass:.1,data:"crown"});function M(S,v,g){let b=d;for(;b>d-50*g;b-=50){for(let C of[-18,18])S.add(o(10,40),{...N,x:v+C,y:b-20});S.add(o(56,10),{...N,x:v,y:b-45})}return L(S,v,b)}return e=i({title:"Towers",about:"Pull the stone back and let go. Bring all three crowns down, with as few stones\n    as you can.\n\n    Each block has `rotates` set, and they all sleep until they are hit. The bridge\n    is planks and `'rope'` joints, which snap past their `breakForce`.",params:{storeys:{value:5,min:2,max:7,step:1,integer:!0}},controls:{pointer:"Pull the sling, or grab anything",arrows:"Pull the sling",space:"Shoot",r:"Rebuild"},setup({params:S}){let v=new t({gravity:{y:u}}),g={x:-60,y:40},[b,C,m]=[0,0,!1],k=[];function O(){for(let h of v.bodies)h.remove();for(let h of R)v.add(h,{data:"cliff"});y(v),v.add(o(20,50),{...N,x:330,y:d+x-25}),k=[L(v,330,d+x-50),M(v,510,S.storeys-1),M(v,590,S.storeys)].map(h=>({crown:h,x:h.x,y:h.y})),b=0}O();let P=()=>k.filter(({crown:h,x:D,y:B})=>!h.removed&&Math.abs(h.x-D)+h.y-B<40).length,p=()=>({x:f.x+g.x,y:f.y+g.y,vx:-j*g.x,vy:-j*g.y});return{world:v,update(h){h.pressed("r")&&O();let{pointer:D}=h,B=h.grab(v,{camera:l});D.pressed&&(m=!B&&D.startX<130),m&&(g.x=D.x/l.zoom-f.x,g.y=D.y/l.zoom-f.y),g.x+=h.x,g.y=Math.min(g.y+h.y,d-f.y-12);let U=Math.sqrt(g.x*g.x+g.y*g.y);g.x/=Math.max(U/A,1),g.y/=Math.max(U/A,1);let X=h.pressed("space")||m&&D.released;if(m&&=D.down,C=Math.max(C-1,0),X&&C===0&&U>15){let T={...E,mass:.55,rollingFriction:.05,data:"stone"};v.add(s(12),{...T,...p()}),[b,C]=[b+1,20]}v.step(1/60);for(let T of v.bodies)T.y>900&&T.remove()},draw(h){h.background("paper"),h.rect(0,0,400,400,{fill:"blue",alpha:.1}),h.circle(150,120,28,{fill:"#ffe9a8"});let D=P()?`Crowns ${P()}`:"All down!";h.text(D,14,24,{size:18,bold:!0}),h.text(`Stones ${b}`,386,24,{align:"right"}),h.camera(l);for(let{type:$,anchorA:H,anchorB:K}of v.joints)$==="rope"&&h.path([H,K],"ink");for(let $ of[186,474])h.rect($-4,d-14,8,22,G.plank);h.world(v,$=>G[$.data]),h.rect(0,c,640,50,{fill:"blue",alpha:.5});let{x:B,y:U,vx:X,vy:T}=p(),W={stroke:"#9a6a3c",width:5};h.line(f.x,d,f.x,f.y+30,W);let I=[-14,0,0,30,14,0].map(($,H)=>$+(H%2?f.y:f.x));h.path(I,W);let w=C>0?f:{x:B,y:U};if(h.path([f.x-14,f.y,w.x,w.y,f.x+14,f.y],"red"),!(C>0)){h.circle(B,U,12,G.stone);for(let $=.1;$<.6;$+=.05){let H=u*$*($+.016666666666666666)/2;h.circle(B+X*$,U+T*$+H,3,{fill:"grey",alpha:1-$})}}},state:()=>({stones:b,crowns:P(),joints:v.joints.length})}}}),e})},car:{source:`/** @import { Body } from 'carom' */
import { World, box, circle, curve, math, polygon, toGlobal } from 'carom';
import { defineScene } from '../runtime/scene.js';

const [FINISH, COINS] = [12000, 70];
const [TOP_SPIN, TORQUE, TILT] = [42, 15000, 12000];
// prettier-ignore
const CHASSIS = polygon([
  -38, 6, -38, -8, -26, -10, -18, -24, 8, -24, 18, -10, 36, -6, 38, 6,
]);
const WINDOW = polygon([-20, -11, -15, -20, 6, -20, 12, -11]);

/** The ground's y. The hills start gently, and level out for the finish. */
function groundAt(/** @type {number} */ x) {
  const size = Math.max(0, Math.min((x - 300) / 2500, 1, (FINISH - x) / 600));
  return size * (70 * math.sin(x / 210) + 26 * math.sin(x / 83) + 3 * math.sin(x / 19));
}

/** @param {World} world */
function addCourse(world) {
  const [start, end] = [-600, FINISH + 800];
  /** @param {number} x */
  const onGround = (x) => ({ x, y: groundAt(x) });
  const hills = curve((t) => onGround(start + t * (end - start)));
  const ground = polygon([...hills, { x: end, y: 600 }, { x: start, y: 600 }]);
  world.add(ground, { friction: 1, data: 'ground' });
  world.bounds = { left: start + 300, right: end - 350 };

  for (let i = 0; i < COINS; i++) {
    const [x, height] = [400 + 165 * i, i % 4 === 3 ? 115 : 40];
    world.add(circle(8), { x, y: groundAt(x) - height, sensor: true, data: 'coin' });
  }
  const crate = { dynamic: true, rotates: true, mass: 0.04, data: 'crate' };
  for (const x of [-130, FINISH + 150])
    for (let row = 0; row < 4; row++)
      for (let place = 0; place <= row; place++)
        world.add(box(18, 18), {
          ...crate,
          x: x + 20 * place - 10 * row,
          y: 18 * row - 63,
        });
}

export default defineScene({
  title: 'Hills and suspension',
  about: \`Drive to the flag, and gather the coins on the way. In the air, the same keys
    tilt the car. A hop also puts it back on its wheels.

    Each wheel hangs on a \\\`'wheel'\\\` joint, which is its spring and its motor. The hills
    are one \\\`polygon\\\`, made from a \\\`curve\\\`.\`,
  params: {
    frequency: { value: 4, min: 2, max: 10, step: 0.5, label: 'Springs', live: true },
    damping: { value: 0.6, min: 0, max: 2, step: 0.1, label: 'Dampers', live: true },
  },
  controls: {
    right: 'Drive',
    left: 'Brake and reverse',
    space: 'Hop',
    pointer: 'Grab and throw',
  },

  setup({ params }) {
    const world = new World({ gravity: { y: 700 } });
    addCourse(world);
    const part = { dynamic: true, rotates: true };
    const car = world.add(CHASSIS, {
      ...part,
      y: -32,
      mass: 3,
      inertia: 2500,
      spinDrag: 1,
    });
    const axles = [-30, 30].map((x) => {
      const wheel = world.add(circle(13), { ...part, x, y: -14, friction: 1.5 });
      return world.join(wheel, car, { type: 'wheel', min: -10, max: 8 });
    });
    const camera = { x: 60, y: -50, zoom: 0.85 };
    const score = { coins: 0, frames: 0, won: false };

    world.on('enter', ({ a: coin, b }) => {
      if (coin.removed || b.data) return;
      coin.remove();
      score.coins++;
    });
    /** @param {Body} body */
    const isDown = (body) => body.contacts.length > 0;

    return {
      world,
      expose: { car, axles },

      update(input) {
        const held = input.grab(world, { camera });
        for (const axle of axles) {
          axle.spring = { frequency: params.frequency, dampingRatio: params.damping };
          // With no key down, a weak motor at no speed lets the car coast to a stop.
          const maxForce = input.x ? TORQUE : TORQUE / 10;
          axle.motor = { speed: input.x * TOP_SPIN, maxForce };
        }
        const drives = axles.some((axle) => isDown(axle.a));
        car.torque = drives ? 0 : -input.x * TILT;
        if (input.pressed('space') && (drives || isDown(car))) {
          car.impulse(0, -1700);
          car.spin = -2.6 * math.atan2(math.sin(car.angle), math.cos(car.angle));
        }
        world.step(1 / 60);

        score.won ||= car.x > FINISH;
        if (!score.won && (score.frames > 0 || input.x)) score.frames++;
        // A camera that followed what the pointer holds would run away with it.
        if (held) return;
        camera.x += (car.x + 60 + car.vx / 5 - camera.x) / 10;
        camera.y += (car.y - 20 - camera.y) / 10;
      },

      draw(pen) {
        pen.background('paper');
        pen.rect(0, 0, 400, 400, { fill: 'blue', alpha: 0.1 });
        const far = Array.from({ length: 41 }, (_, i) => {
          const x = 10 * i + camera.x / 6;
          return [10 * i, 150 + 36 * math.sin(x / 70) + 14 * math.sin(x / 29)];
        });
        pen.polygon([...far.flat(), 400, 400, 0, 400], { fill: 'blue', alpha: 0.12 });

        pen.camera(camera);
        pen.line(FINISH, 0, FINISH, -110, { stroke: 'ink', width: 3 });
        pen.polygon([FINISH, -110, FINISH + 46, -94, FINISH, -78], { fill: 'red' });
        pen.world(world, ({ data }) => {
          if (data === 'ground') return { fill: '#8a6240', stroke: '#58b04a', width: 5 };
          if (data === 'crate') return { fill: '#e3b56b', stroke: '#8a6240' };
          return data === 'coin' ? { fill: '#ffcf3f', stroke: '#e08a00' } : null;
        });
        for (const { a: wheel } of axles)
          pen.path([car, wheel], { stroke: 'grey', width: 3 });
        pen.shape(car, { fill: 'red' });
        pen.shape(
          { shape: WINDOW, x: car.x, y: car.y, angle: car.angle },
          { fill: '#d8ecff' },
        );
        for (const { a: wheel } of axles) {
          pen.shape(wheel, { fill: '#262b38', stroke: 'grey', width: 1 });
          pen.circle(wheel.x, wheel.y, 7, { fill: '#cfd5e2' });
          pen.path([toGlobal(wheel, -7, 0), toGlobal(wheel, 7, 0)], '#262b38');
        }

        pen.camera();
        pen.text(\`\${score.coins} of \${COINS}\`, 14, 20, { bold: true });
        const seconds = \`\${(score.frames / 60).toFixed(1)} s\`;
        pen.text(seconds, 386, 20, { align: 'right', mono: true });
        pen.line(110, 20, 310, 20, { stroke: 'grey', width: 2 });
        const progress = Math.max(0, Math.min(car.x / FINISH, 1));
        pen.circle(110 + 200 * progress, 20, 5, { fill: 'red' });
        if (score.won)
          pen.text(\`Home in \${seconds}\`, 200, 70, {
            align: 'centre',
            size: 26,
            bold: true,
          });
      },

      state: () => ({ x: car.x, y: car.y, angle: car.angle, ...score }),
      readouts: () => ({
        Speed: Math.round(car.vx),
        'Rear spring': axles[0].distance,
        'Front spring': axles[1].distance,
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,i,l]=n("carom",["World","box","circle","curve","math","polygon","toGlobal"],2),[d]=n("../runtime/scene.js",["defineScene"],3),[c,u]=[12e3,70],[f,A,j]=[42,15e3,12e3],_=i([-38,6,-38,-8,-26,-10,-18,-24,8,-24,18,-10,36,-6,38,6]),x=i([-20,-11,-15,-20,6,-20,12,-11]);function R(E){return Math.max(0,Math.min((E-300)/2500,1,(c-E)/600))*(70*a.sin(E/210)+26*a.sin(E/83)+3*a.sin(E/19))}function z(E){let[N,G]=[-600,c+800],y=v=>({x:v,y:R(v)}),L=r(v=>y(N+v*(G-N))),M=i([...L,{x:G,y:600},{x:N,y:600}]);E.add(M,{friction:1,data:"ground"}),E.bounds={left:N+300,right:G-350};for(let v=0;v<u;v++){let[g,b]=[400+165*v,v%4===3?115:40];E.add(s(8),{x:g,y:R(g)-b,sensor:!0,data:"coin"})}let S={dynamic:!0,rotates:!0,mass:.04,data:"crate"};for(let v of[-130,c+150])for(let g=0;g<4;g++)for(let b=0;b<=g;b++)E.add(o(18,18),{...S,x:v+20*b-10*g,y:18*g-63})}return e=d({title:"Hills and suspension",about:"Drive to the flag, and gather the coins on the way. In the air, the same keys\n    tilt the car. A hop also puts it back on its wheels.\n\n    Each wheel hangs on a `'wheel'` joint, which is its spring and its motor. The hills\n    are one `polygon`, made from a `curve`.",params:{frequency:{value:4,min:2,max:10,step:.5,label:"Springs",live:!0},damping:{value:.6,min:0,max:2,step:.1,label:"Dampers",live:!0}},controls:{right:"Drive",left:"Brake and reverse",space:"Hop",pointer:"Grab and throw"},setup({params:E}){let N=new t({gravity:{y:700}});z(N);let G={dynamic:!0,rotates:!0},y=N.add(_,{...G,y:-32,mass:3,inertia:2500,spinDrag:1}),L=[-30,30].map(g=>{let b=N.add(s(13),{...G,x:g,y:-14,friction:1.5});return N.join(b,y,{type:"wheel",min:-10,max:8})}),M={x:60,y:-50,zoom:.85},S={coins:0,frames:0,won:!1};N.on("enter",({a:g,b})=>{g.removed||b.data||(g.remove(),S.coins++)});let v=g=>g.contacts.length>0;return{world:N,expose:{car:y,axles:L},update(g){let b=g.grab(N,{camera:M});for(let m of L){m.spring={frequency:E.frequency,dampingRatio:E.damping};let k=g.x?A:A/10;m.motor={speed:g.x*f,maxForce:k}}let C=L.some(m=>v(m.a));y.torque=C?0:-g.x*j,g.pressed("space")&&(C||v(y))&&(y.impulse(0,-1700),y.spin=-2.6*a.atan2(a.sin(y.angle),a.cos(y.angle))),N.step(1/60),S.won||=y.x>c,!S.won&&(S.frames>0||g.x)&&S.frames++,!b&&(M.x+=(y.x+60+y.vx/5-M.x)/10,M.y+=(y.y-20-M.y)/10)},draw(g){g.background("paper"),g.rect(0,0,400,400,{fill:"blue",alpha:.1});let b=Array.from({length:41},(k,O)=>{let P=10*O+M.x/6;return[10*O,150+36*a.sin(P/70)+14*a.sin(P/29)]});g.polygon([...b.flat(),400,400,0,400],{fill:"blue",alpha:.12}),g.camera(M),g.line(c,0,c,-110,{stroke:"ink",width:3}),g.polygon([c,-110,c+46,-94,c,-78],{fill:"red"}),g.world(N,({data:k})=>k==="ground"?{fill:"#8a6240",stroke:"#58b04a",width:5}:k==="crate"?{fill:"#e3b56b",stroke:"#8a6240"}:k==="coin"?{fill:"#ffcf3f",stroke:"#e08a00"}:null);for(let{a:k}of L)g.path([y,k],{stroke:"grey",width:3});g.shape(y,{fill:"red"}),g.shape({shape:x,x:y.x,y:y.y,angle:y.angle},{fill:"#d8ecff"});for(let{a:k}of L)g.shape(k,{fill:"#262b38",stroke:"grey",width:1}),g.circle(k.x,k.y,7,{fill:"#cfd5e2"}),g.path([l(k,-7,0),l(k,7,0)],"#262b38");g.camera(),g.text(`${S.coins} of ${u}`,14,20,{bold:!0});let C=`${(S.frames/60).toFixed(1)} s`;g.text(C,386,20,{align:"right",mono:!0}),g.line(110,20,310,20,{stroke:"grey",width:2});let m=Math.max(0,Math.min(y.x/c,1));g.circle(110+200*m,20,5,{fill:"red"}),S.won&&g.text(`Home in ${C}`,200,70,{align:"centre",size:26,bold:!0})},state:()=>({x:y.x,y:y.y,angle:y.angle,...S}),readouts:()=>({Speed:Math.round(y.vx),"Rear spring":L[0].distance,"Front spring":L[1].distance})}}}),e})},fruit:{source:`/** @import { Body } from 'carom' */
/** @import { Colour, Pen } from '../runtime/types.js' */
import { World, chain, circle, toGlobal } from 'carom';
import { defineScene } from '../runtime/scene.js';

const RADII = [10, 14, 19, 25, 32, 40, 49, 59, 70];
/** @type {Colour[]} */
// prettier-ignore
const COLOURS = [
  '#d6284b', '#9256d9', '#f7a531', '#f2703a', '#e8443a', '#e9d24c', '#f7a8a0', '#a8d65c', '#2f9e55',
];
const [LEFT, RIGHT, BRIM, BOTTOM] = [80, 320, 100, 388];
const JAR = chain([LEFT, -999, LEFT, BOTTOM, RIGHT, BOTTOM, RIGHT, -999], { loop: true });
const [RELOAD, PATIENCE] = [24, 150]; // frames

/** @type {(pen: Pen, size: number, place: { x: number, y: number, angle?: number }) => void} */
function drawFruit(pen, size, { x, y, angle = 0 }) {
  const placed = { shape: JAR, x, y, angle, scale: RADII[size] };
  /** @type {(x: number, y: number) => { x: number, y: number }} */
  const at = (x, y) => toGlobal(placed, x, y);
  pen.circle(x, y, RADII[size], { fill: COLOURS[size] });
  pen.polygon([at(0, -0.6), at(0.1, -0.9), at(0.45, -0.85), at(0.3, -0.6)], {
    fill: '#1d6b3a',
  });
  for (const eye of [at(-0.3, -0.1), at(0.3, -0.1)])
    pen.circle(eye.x, eye.y, 0.09 * RADII[size], { fill: '#33202a' });
  const smile = [at(-0.2, 0.2), at(-0.08, 0.3), at(0.08, 0.3), at(0.2, 0.2)];
  pen.path(smile, { stroke: '#33202a', width: RADII[size] / 14 });
}

export default defineScene({
  title: 'Fruit',
  about: \`Drop fruit into the jar. Two of a kind make a larger one, and the game is over
    when the heap stays above the line.

    A \\\`'touch'\\\` event removes the pair and adds the new fruit. It starts inside its
    neighbours, and is eased out of them with no explosion.\`,
  params: { seed: { value: 1, integer: true } },
  controls: {
    pointer: 'Aim, and let go to drop; or grab a fruit',
    left: 'Aim left',
    right: 'Aim right',
    space: 'Drop',
  },

  setup({ params, seeded }) {
    const random = seeded(params.seed);
    const pick = () => Math.floor(4 * random());
    const world = new World({ gravity: { y: 900 } });
    world.add(JAR);
    const fruits = () => world.bodies.filter((body) => body.dynamic);
    let [size, next, aim, pointerX] = [0, pick(), 200, 200];
    let [score, reload, overflow] = [0, 0, 0];
    /** @type {Body | undefined} */
    let held;
    /** @type {{ x: number, y: number, size: number, age: number }[]} */
    let pops = [];

    /** @type {(size: number, x: number, y: number) => Body} */
    const addFruit = (size, x, y) =>
      world.add(circle(RADII[size]), {
        x,
        y,
        dynamic: true,
        rotates: true,
        mass: RADII[size] * RADII[size],
        bounce: 0.15,
        rollingFriction: 0.02,
        reportTouches: true,
        data: size,
      });

    world.on('touch', ({ a, b }) => {
      if (a.removed || b.removed || a.data !== b.data) return;
      const [x, y, size] = [(a.x + b.x) / 2, (a.y + b.y) / 2, a.data + 1];
      a.remove();
      b.remove();
      if (size < RADII.length) addFruit(size, x, y);
      pops.push({ x, y, size: a.data, age: 0 });
      score += size * size;
    });

    return {
      world,

      update(input) {
        const { pointer } = input;
        const drops = input.pressed('space') || (pointer.released && !held);
        held = input.grab(world);
        if (overflow >= PATIENCE) {
          if (!drops) return;
          for (const fruit of fruits()) fruit.remove();
          score = overflow = 0;
          return;
        }

        if (pointer.x !== pointerX) aim = pointerX = pointer.x;
        const margin = RADII[size] + 1;
        aim = Math.max(LEFT + margin, Math.min(aim + 3 * input.x, RIGHT - margin));
        reload = Math.max(reload - 1, 0);
        if (drops && reload === 0) {
          // A little off centre, or a column of fruit would balance for ever.
          addFruit(size, aim + random() - 0.5, 56);
          [size, next, reload] = [next, pick(), RELOAD];
        }
        world.step(1 / 60);

        const spills = fruits().some(
          (fruit) =>
            fruit !== held &&
            fruit.y - RADII[fruit.data] < BRIM &&
            fruit.contacts.length > 0,
        );
        overflow = spills ? overflow + 1 : 0;
        pops = pops.filter((pop) => ++pop.age < 20);
      },

      draw(pen) {
        pen.background('paper');
        pen.rect(LEFT, BRIM, RIGHT - LEFT, BOTTOM - BRIM, { fill: 'teal', alpha: 0.08 });
        pen.line(aim, 56, aim, BOTTOM, { stroke: 'faint', dash: 4 });
        pen.line(LEFT, BRIM, RIGHT, BRIM, {
          stroke: overflow > 0 ? 'red' : 'grey',
          width: 1 + overflow / 40,
          dash: 6,
        });
        for (const fruit of fruits()) drawFruit(pen, fruit.data, fruit);
        if (reload === 0) drawFruit(pen, size, { x: aim, y: 56 });
        for (const { x, y, size, age } of pops) {
          const style = { stroke: COLOURS[size], width: 4, alpha: 1 - age / 20 };
          pen.circle(x, y, 1.3 * RADII[size] + age, style);
        }
        const [left, right, bottom] = [LEFT - 2, RIGHT + 2, BOTTOM + 2];
        pen.path([left, 80, left, bottom, right, bottom, right, 80], {
          stroke: 'grey',
          width: 4,
        });

        pen.text('Score', 40, 110, { align: 'centre', colour: 'grey' });
        pen.text(\`\${score}\`, 40, 134, { align: 'centre', size: 22, bold: true });
        pen.text('Next', 360, 110, { align: 'centre', colour: 'grey' });
        drawFruit(pen, next, { x: 360, y: 148 });
        COLOURS.forEach((fill, i) => pen.circle(360, 200 + 22 * i, 3 + i, { fill }));
        if (overflow >= PATIENCE)
          pen.text('Full! Drop to play again', 200, 20, {
            align: 'centre',
            size: 20,
            bold: true,
          });
      },

      state: () => ({
        score,
        sizes: fruits().map((fruit) => fruit.data),
        over: overflow >= PATIENCE,
      }),
      readouts: () => ({ Score: score, Fruit: fruits().length }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r]=n("carom",["World","chain","circle","toGlobal"],3),[a]=n("../runtime/scene.js",["defineScene"],4),i=[10,14,19,25,32,40,49,59,70],l=["#d6284b","#9256d9","#f7a531","#f2703a","#e8443a","#e9d24c","#f7a8a0","#a8d65c","#2f9e55"],[d,c,u,f]=[80,320,100,388],A=o([d,-999,d,f,c,f,c,-999],{loop:!0}),[j,_]=[24,150];function x(R,z,{x:E,y:N,angle:G=0}){let y={shape:A,x:E,y:N,angle:G,scale:i[z]},L=(S,v)=>r(y,S,v);R.circle(E,N,i[z],{fill:l[z]}),R.polygon([L(0,-.6),L(.1,-.9),L(.45,-.85),L(.3,-.6)],{fill:"#1d6b3a"});for(let S of[L(-.3,-.1),L(.3,-.1)])R.circle(S.x,S.y,.09*i[z],{fill:"#33202a"});let M=[L(-.2,.2),L(-.08,.3),L(.08,.3),L(.2,.2)];R.path(M,{stroke:"#33202a",width:i[z]/14})}return e=a({title:"Fruit",about:`Drop fruit into the jar. Two of a kind make a larger one, and the game is over
    when the heap stays above the line.

    A \`'touch'\` event removes the pair and adds the new fruit. It starts inside its
    neighbours, and is eased out of them with no explosion.`,params:{seed:{value:1,integer:!0}},controls:{pointer:"Aim, and let go to drop; or grab a fruit",left:"Aim left",right:"Aim right",space:"Drop"},setup({params:R,seeded:z}){let E=z(R.seed),N=()=>Math.floor(4*E()),G=new t({gravity:{y:900}});G.add(A);let y=()=>G.bodies.filter(P=>P.dynamic),[L,M,S,v]=[0,N(),200,200],[g,b,C]=[0,0,0],m,k=[],O=(P,p,h)=>G.add(s(i[P]),{x:p,y:h,dynamic:!0,rotates:!0,mass:i[P]*i[P],bounce:.15,rollingFriction:.02,reportTouches:!0,data:P});return G.on("touch",({a:P,b:p})=>{if(P.removed||p.removed||P.data!==p.data)return;let[h,D,B]=[(P.x+p.x)/2,(P.y+p.y)/2,P.data+1];P.remove(),p.remove(),B<i.length&&O(B,h,D),k.push({x:h,y:D,size:P.data,age:0}),g+=B*B}),{world:G,update(P){let{pointer:p}=P,h=P.pressed("space")||p.released&&!m;if(m=P.grab(G),C>=_){if(!h)return;for(let U of y())U.remove();g=C=0;return}p.x!==v&&(S=v=p.x);let D=i[L]+1;S=Math.max(d+D,Math.min(S+3*P.x,c-D)),b=Math.max(b-1,0),h&&b===0&&(O(L,S+E()-.5,56),[L,M,b]=[M,N(),j]),G.step(1/60),C=y().some(U=>U!==m&&U.y-i[U.data]<u&&U.contacts.length>0)?C+1:0,k=k.filter(U=>++U.age<20)},draw(P){P.background("paper"),P.rect(d,u,c-d,f-u,{fill:"teal",alpha:.08}),P.line(S,56,S,f,{stroke:"faint",dash:4}),P.line(d,u,c,u,{stroke:C>0?"red":"grey",width:1+C/40,dash:6});for(let B of y())x(P,B.data,B);b===0&&x(P,L,{x:S,y:56});for(let{x:B,y:U,size:X,age:T}of k){let W={stroke:l[X],width:4,alpha:1-T/20};P.circle(B,U,1.3*i[X]+T,W)}let[p,h,D]=[d-2,c+2,f+2];P.path([p,80,p,D,h,D,h,80],{stroke:"grey",width:4}),P.text("Score",40,110,{align:"centre",colour:"grey"}),P.text(`${g}`,40,134,{align:"centre",size:22,bold:!0}),P.text("Next",360,110,{align:"centre",colour:"grey"}),x(P,M,{x:360,y:148}),l.forEach((B,U)=>P.circle(360,200+22*U,3+U,{fill:B})),C>=_&&P.text("Full! Drop to play again",200,20,{align:"centre",size:20,bold:!0})},state:()=>({score:g,sizes:y().map(P=>P.data),over:C>=_}),readouts:()=>({Score:g,Fruit:y().length})}}}),e})},bullets:{source:`/** @import { Body } from 'carom' */
/** @import { Paint } from '../runtime/types.js' */
import { World, box, circle, segment } from 'carom';
import { defineScene } from '../runtime/scene.js';

const GUN = { x: 30, y: 250 };
const [WALL, FLOOR] = [290, 370];
const SPEEDS = {
  600: 600,
  '6,000': 6e3,
  '60,000': 6e4,
  'a million': 1e6,
  'a billion': 1e9,
};
const MOST_BULLETS = 30;
const LOOSE = { dynamic: true, rotates: true };

/** @type {Record<string, Paint>} */
const PAINTS = {
  wall: { stroke: 'ink', width: 0.75 },
  vane: { stroke: 'violet', width: 2 },
  can: { fill: 'red', fillAlpha: 0.3, stroke: 'red' },
  glass: { fill: 'teal', fillAlpha: 0.2, stroke: 'teal', width: 1 },
  bullet: { fill: 'amber' },
};

/** @type {(world: World, x: number, rows: number, data: string) => Body[]} */
function addPyramid(world, x, rows, data) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: rows - row }, (_, place) =>
      world.add(box(16, 26), {
        ...LOOSE,
        x: x + 19 * place + 9.5 * row,
        y: FLOOR - 13 - 26 * row,
        data,
      }),
    ),
  ).flat();
}

export default defineScene({
  title: 'Any speed, any wall',
  about: \`Try to break the glasses. The wall in front of them is a \\\`segment\\\`, with no
    thickness at all, and the fastest bullet goes 16 million pixels in a frame.

    A game that only tests for overlaps after each frame would miss nearly every hit.
    Carom sweeps every body along its path, and there is no flag to ask for that.\`,
  params: {
    speed: {
      value: '6,000',
      choices: Object.keys(SPEEDS),
      label: 'Pixels a second',
      live: true,
    },
  },
  controls: {
    pointer: 'Hold to fire, or grab something',
    up: 'Aim up',
    down: 'Aim down',
    space: 'Fire',
    r: 'Restack',
  },

  setup({ params }) {
    const world = new World({
      gravity: { y: 900 },
      bounds: { left: 0, top: 0, right: 400, bottom: FLOOR },
    });
    world.add(segment(WALL, 0, WALL, FLOOR), { data: 'wall' });
    for (const [x, y] of [
      [200, 90],
      [150, 175],
    ]) {
      const options = { ...LOOSE, x, y, angle: 0.3, spinDrag: 0.5, data: 'vane' };
      world.join(world.add(segment(0, -36, 0, 36), options), null, { type: 'hinge' });
    }
    /** @type {Body[]} */
    let stacked = [];
    function restack() {
      for (const body of stacked) body.remove();
      stacked = [
        ...addPyramid(world, 170, 5, 'can'),
        ...addPyramid(world, 316, 4, 'glass'),
      ];
    }
    restack();

    const target = { x: WALL, y: 250 };
    const count = { fired: 0, stopped: 0 };
    /** The corners of each bullet's path in the last step. @type {Map<Body, number[]>} */
    const paths = new Map();
    /** @type {{ path: number[], age: number }[]} */
    let streaks = [];
    let [reload, pointerY] = [0, 200];

    const through = () => [...paths.keys()].filter(({ x }) => x > WALL).length;

    /** A unit vector toward the target. */
    function aim() {
      const [dx, dy] = [target.x - GUN.x, target.y - GUN.y];
      const length = Math.sqrt(dx * dx + dy * dy) || 1;
      return { x: dx / length, y: dy / length };
    }

    function fire() {
      const [{ x, y }, speed] = [
        aim(),
        SPEEDS[/** @type {keyof SPEEDS} */ (params.speed)],
      ];
      const bullet = world.add(circle(2.5), {
        ...GUN,
        vx: x * speed,
        vy: y * speed,
        dynamic: true,
        mass: 0.05,
        bounce: 0.3,
        friction: 0.3,
        reportHits: true,
        data: 'bullet',
      });
      paths.set(bullet, []);
      const [oldest] = paths.keys();
      if (paths.size > MOST_BULLETS && paths.delete(oldest)) oldest.remove();
      count.fired++;
      reload = 8;
    }

    world.on('hit', ({ a, b, point }) => {
      paths.get(a)?.push(point.x, point.y);
      if (b?.data === 'wall') count.stopped++;
    });

    return {
      world,

      update(input) {
        const { pointer } = input;
        if (input.pressed('r')) restack();
        const held = input.grab(world, { only: ({ data }) => data !== 'bullet' });
        if (pointer.y !== pointerY || pointer.down)
          Object.assign(target, { x: pointer.x, y: (pointerY = pointer.y) });
        target.y += 3 * input.y;
        reload = Math.max(reload - 1, 0);
        if (reload === 0 && (input.held('space') || (pointer.down && !held))) fire();

        for (const bullet of paths.keys()) paths.set(bullet, [bullet.x, bullet.y]);
        world.step(1 / 60);

        streaks = streaks.filter((streak) => ++streak.age < 15);
        for (const [bullet, path] of paths)
          streaks.push({ path: [...path, bullet.x, bullet.y], age: 0 });
      },

      draw(pen) {
        pen.rect(0, FLOOR, 400, 400 - FLOOR, { fill: 'faint' });
        for (const { path, age } of streaks)
          pen.path(path, { stroke: 'amber', alpha: 0.7 * (1 - age / 15) });
        pen.world(world, (body) => PAINTS[body.data]);
        for (const { anchorB } of world.joints)
          pen.circle(anchorB.x, anchorB.y, 3, { fill: 'violet' });
        const { x, y } = aim();
        pen.line(GUN.x, GUN.y, GUN.x + 26 * x, GUN.y + 26 * y, {
          stroke: 'ink',
          width: 8,
        });
        pen.circle(GUN.x, GUN.y, 11, { fill: 'ink' });
        pen.text(\`Fired \${count.fired}\`, WALL - 10, 20, { align: 'right', bold: true });
        pen.text(\`Through \${through()}\`, WALL + 10, 20, { colour: 'teal', bold: true });
      },

      state: () => ({ ...count, through: through() }),
      readouts: () => ({ Fired: count.fired, 'Hits on the wall': count.stopped }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r]=n("carom",["World","box","circle","segment"],3),[a]=n("../runtime/scene.js",["defineScene"],4),i={x:30,y:250},[l,d]=[290,370],c={600:600,"6,000":6e3,"60,000":6e4,"a million":1e6,"a billion":1e9},u=30,f={dynamic:!0,rotates:!0},A={wall:{stroke:"ink",width:.75},vane:{stroke:"violet",width:2},can:{fill:"red",fillAlpha:.3,stroke:"red"},glass:{fill:"teal",fillAlpha:.2,stroke:"teal",width:1},bullet:{fill:"amber"}};function j(_,x,R,z){return Array.from({length:R},(E,N)=>Array.from({length:R-N},(G,y)=>_.add(o(16,26),{...f,x:x+19*y+9.5*N,y:d-13-26*N,data:z}))).flat()}return e=a({title:"Any speed, any wall",about:`Try to break the glasses. The wall in front of them is a \`segment\`, with no
    thickness at all, and the fastest bullet goes 16 million pixels in a frame.

    A game that only tests for overlaps after each frame would miss nearly every hit.
    Carom sweeps every body along its path, and there is no flag to ask for that.`,params:{speed:{value:"6,000",choices:Object.keys(c),label:"Pixels a second",live:!0}},controls:{pointer:"Hold to fire, or grab something",up:"Aim up",down:"Aim down",space:"Fire",r:"Restack"},setup({params:_}){let x=new t({gravity:{y:900},bounds:{left:0,top:0,right:400,bottom:d}});x.add(r(l,0,l,d),{data:"wall"});for(let[b,C]of[[200,90],[150,175]]){let m={...f,x:b,y:C,angle:.3,spinDrag:.5,data:"vane"};x.join(x.add(r(0,-36,0,36),m),null,{type:"hinge"})}let R=[];function z(){for(let b of R)b.remove();R=[...j(x,170,5,"can"),...j(x,316,4,"glass")]}z();let E={x:l,y:250},N={fired:0,stopped:0},G=new Map,y=[],[L,M]=[0,200],S=()=>[...G.keys()].filter(({x:b})=>b>l).length;function v(){let[b,C]=[E.x-i.x,E.y-i.y],m=Math.sqrt(b*b+C*C)||1;return{x:b/m,y:C/m}}function g(){let[{x:b,y:C},m]=[v(),c[_.speed]],k=x.add(s(2.5),{...i,vx:b*m,vy:C*m,dynamic:!0,mass:.05,bounce:.3,friction:.3,reportHits:!0,data:"bullet"});G.set(k,[]);let[O]=G.keys();G.size>u&&G.delete(O)&&O.remove(),N.fired++,L=8}return x.on("hit",({a:b,b:C,point:m})=>{G.get(b)?.push(m.x,m.y),C?.data==="wall"&&N.stopped++}),{world:x,update(b){let{pointer:C}=b;b.pressed("r")&&z();let m=b.grab(x,{only:({data:k})=>k!=="bullet"});(C.y!==M||C.down)&&Object.assign(E,{x:C.x,y:M=C.y}),E.y+=3*b.y,L=Math.max(L-1,0),L===0&&(b.held("space")||C.down&&!m)&&g();for(let k of G.keys())G.set(k,[k.x,k.y]);x.step(1/60),y=y.filter(k=>++k.age<15);for(let[k,O]of G)y.push({path:[...O,k.x,k.y],age:0})},draw(b){b.rect(0,d,400,400-d,{fill:"faint"});for(let{path:k,age:O}of y)b.path(k,{stroke:"amber",alpha:.7*(1-O/15)});b.world(x,k=>A[k.data]);for(let{anchorB:k}of x.joints)b.circle(k.x,k.y,3,{fill:"violet"});let{x:C,y:m}=v();b.line(i.x,i.y,i.x+26*C,i.y+26*m,{stroke:"ink",width:8}),b.circle(i.x,i.y,11,{fill:"ink"}),b.text(`Fired ${N.fired}`,l-10,20,{align:"right",bold:!0}),b.text(`Through ${S()}`,l+10,20,{colour:"teal",bold:!0})},state:()=>({...N,through:S()}),readouts:()=>({Fired:N.fired,"Hits on the wall":N.stopped})}}}),e})},platformer:{source:`import {
  World,
  box,
  capsule,
  circle,
  halfPlane,
  math,
  polygon,
  rect,
  tilemap,
} from 'carom';
import { defineScene } from '../runtime/scene.js';

/** @typedef {import('carom').Body} Body */

// # is ground, / and \\ slopes, _ a step, - a ledge, o a coin, C a crate, ^ spikes, ! a checkpoint, F the flag.
const MAP = String.raw\`
#...................................................................##########.........#
#...................................................................##########.........#
#.....................ooo...........................................##########.........#
#.....................---...........................................##########.......F.#
#..........................o.........................o..............##########...o.#####
#.........................---............o..........................##########.....#####
#......................o..........................o.................##########.....#####
#.................oo..---...................!...........o...!.......##########...o.#####
#.........................................#####............###\\.....##########.....#####
#......oo........_###.....................#####............####\\...................#####
#...../##\\....._#####.--..................#####............#####\\..................#####
#.!../####\\.._#######.........!..C..C.....#####............######\\!..o..o..o.......#####
#######################----####################............#############################
#######################......##################^^^^^^^^^^^^#############################
#######################--.ooo###########################################################
########################################################################################\`
  .trim()
  .split('\\n');
const TILE = 20;

// Each goes from its place to (x + dx, y + dy) and back in \`frames\`.
const MACHINES = [
  { x: 970, y: 166, width: 60, height: 12, dx: 180, dy: 0, frames: 300 },
  { x: 1390, y: 150, width: 40, height: 60, dx: 0, dy: 60, frames: 120 },
  { x: 1510, y: 150, width: 40, height: 60, dx: 0, dy: 60, frames: 90 },
  { x: 1630, y: 248, width: 60, height: 8, dx: 0, dy: -164, frames: 280, oneWay: true },
];

// In pixels and frames.
const GRAVITY = 0.4;
const GRIP = 0.3;
const FASTEST_FALL = 9;
const GRACE = 6; // a jump still works this long after leaving a floor, or before landing on one

/** The tile ids are places in this string. */
const GROUND = '.#/\\\\_-';
const TILES = {
  2: { shape: polygon([0, TILE, TILE, 0, TILE, TILE]) },
  3: { shape: polygon([0, 0, TILE, TILE, 0, TILE]) },
  4: { shape: rect(0, TILE / 2, TILE, TILE / 2) },
  5: { shape: rect(0, 0, TILE, 5), oneWay: true },
};
const FLAG = polygon([-1, 10, -1, -22, 14, -16, 1, -10, 1, 10]);

/** What each other letter becomes. A body's data is its letter. */
const THINGS = {
  o: { shape: circle(5), sensor: true },
  C: { shape: rect(-15, -20, 30, 30), pushable: true, platformer: true },
  '^': { shape: polygon([-10, 10, -5, -2, 0, 9, 5, -2, 10, 10]), sensor: true },
  '!': { shape: FLAG, sensor: true },
  F: { shape: FLAG, sensor: true },
};

/** @type {Record<string, import('../runtime/types.js').Colour>} */
const COLOURS = {
  hero: 'blue',
  machine: 'violet',
  o: 'amber',
  C: 'amber',
  '^': 'red',
  '!': 'grey',
  F: 'green',
};

/** @param {World} world */
function addLevel(world) {
  const letters = [...MAP.join('')];
  const columns = MAP[0].length;
  const cells = letters.map((letter) => Math.max(GROUND.indexOf(letter), 0));
  world.add(tilemap({ columns, tileWidth: TILE, tileHeight: TILE, cells, tiles: TILES }));
  // The end walls go on up, so that no jump clears them.
  world.add(halfPlane(0, 0, 0, 1));
  world.add(halfPlane(columns * TILE, 1, columns * TILE, 0));
  return letters.flatMap((letter, i) => {
    if (!(letter in THINGS)) return [];
    const { shape, ...options } = THINGS[/** @type {keyof THINGS} */ (letter)];
    const [x, y] = [((i % columns) + 0.5) * TILE, (Math.floor(i / columns) + 0.5) * TILE];
    return world.add(shape, { ...options, x, y, data: letter });
  });
}

export default defineScene({
  title: 'Platformer',
  about: \`Gather the coins and reach the green flag. Hold Space for a higher jump.

    The hero is a capsule with \\\`platformer\\\` set, and one \\\`move\\\` a frame does the slopes, stairs, ledges and
    crates. The lifts and presses use \\\`shove\\\`. Coins, spikes and flags are sensors.\`,
  params: {
    speed: { value: 2.6, min: 1, max: 4, step: 0.1, live: true },
    jump: { value: 7, min: 4, max: 12, step: 0.5, live: true },
  },
  controls: {
    arrows: 'Run; Down drops through a ledge',
    space: 'Jump',
    r: 'Back to the checkpoint',
  },

  setup({ params }) {
    const world = new World();
    const things = addLevel(world);
    const crates = things
      .filter(({ data }) => data === 'C')
      .map((body) => ({ body, x: body.x, y: body.y }));
    const machines = MACHINES.map((path) => {
      const { x, y, width, height, oneWay = false } = path;
      return {
        ...path,
        body: world.add(box(width, height), { x, y, oneWay, data: 'machine' }),
      };
    });
    const hero = world.add(capsule(14, 22), {
      platformer: { stepHeight: TILE / 2 },
      data: 'hero',
    });
    const allCoins = things.filter(({ data }) => data === 'o').length;
    const score = { coins: 0, falls: 0, frames: 0, won: false };
    let checkpoint = things
      .filter(({ data }) => data === '!')
      .reduce((a, b) => (a.x < b.x ? a : b));
    let [sinceFloor, sinceJumpKey, facing] = [0, GRACE, 1];

    function respawn() {
      Object.assign(hero, { x: checkpoint.x, y: checkpoint.y - 1, vx: 0, vy: 0 });
      for (const { body, x, y } of crates) Object.assign(body, { x, y });
    }
    respawn();
    const camera = { x: hero.x, y: hero.y };

    let hurt = false;
    world.on('crush', ({ a }) => (hurt ||= a === hero));
    world.on('enter', ({ a: sensor, b }) => {
      if (b !== hero || sensor.removed) return;
      if (sensor.data === '^') hurt = true;
      if (sensor.data === '!') checkpoint = sensor;
      if (sensor.data === 'F') score.won = true;
      if (sensor.data === 'o') {
        score.coins++;
        sensor.remove();
      }
    });

    /** @param {Body} body */
    function fall(body) {
      body.vy = Math.min(body.vy + GRAVITY, FASTEST_FALL);
      body.move(body.vx, body.vy);
      if (body.vy > 0 ? body.onFloor : body.onCeiling) body.vy = 0;
    }

    /** @param {import('../runtime/types.js').Input} input */
    function steer(input) {
      hero.vx += Math.max(-GRIP, Math.min(input.x * params.speed - hero.vx, GRIP));
      facing = input.x || facing;
      sinceFloor = hero.onFloor ? 0 : sinceFloor + 1;
      sinceJumpKey = input.pressed('space') ? 0 : sinceJumpKey + 1;
      if (sinceFloor < GRACE && sinceJumpKey < GRACE) {
        hero.vy = -params.jump;
        sinceFloor = sinceJumpKey = GRACE;
      }
      if (hero.vy < -3 && !input.held('space')) hero.vy = -3;
      if (input.held('down')) hero.dropThrough();
    }

    return {
      world,
      expose: { hero },

      update(input) {
        if (hurt) score.falls++;
        if (hurt || input.pressed('r')) respawn();
        hurt = false;
        for (const { body, x, y, dx, dy, frames } of machines) {
          const part = (1 - math.cos((2 * Math.PI * input.frame) / frames)) / 2;
          body.shove(x + dx * part - body.x, y + dy * part - body.y);
        }
        steer(input);
        fall(hero);
        for (const { body } of crates) fall(body);
        world.step(1);

        if (!score.won) score.frames++;
        camera.x += (hero.x + 30 * facing - camera.x) / 12;
        camera.y += (hero.y - camera.y) / 12;
      },

      draw(pen) {
        const [zoom, half] = [1.25, 160];
        pen.background('paper');
        pen.camera({
          x: Math.max(half, Math.min(camera.x, MAP[0].length * TILE - half)),
          y: Math.min(camera.y + 60, half),
          zoom,
        });
        pen.world(world, (body) => {
          const colour = body === checkpoint ? 'blue' : COLOURS[String(body.data)];
          if (!colour) return 'teal';
          return body.data === 'C' ? colour : { fill: colour };
        });
        for (const eye of [-2, 2])
          pen.circle(hero.x + 2 * facing + eye, hero.y - 4, 1.4, { fill: 'paper' });

        pen.camera();
        const seconds = (score.frames / 60).toFixed(1);
        pen.text(\`Coins \${score.coins} of \${allCoins}\`, 34, 18, { bold: true });
        pen.text(\`\${seconds} s\`, 366, 18, { align: 'right', mono: true });
        if (!score.won) return;
        const cheer = score.coins === allCoins ? 'Every coin!' : 'You made it!';
        pen.text(cheer, 200, 60, {
          size: 28,
          bold: true,
          align: 'centre',
          colour: 'green',
        });
      },

      state: () => ({ x: hero.x, y: hero.y, onFloor: hero.onFloor, ...score }),
      readouts: () => ({
        onFloor: hero.onFloor,
        onWall: hero.onWall,
        onCeiling: hero.onCeiling,
        falls: score.falls,
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,i,l,d,c]=n("carom",["World","box","capsule","circle","halfPlane","math","polygon","rect","tilemap"],1),[u]=n("../runtime/scene.js",["defineScene"],12),f=String.raw`
#...................................................................##########.........#
#...................................................................##########.........#
#.....................ooo...........................................##########.........#
#.....................---...........................................##########.......F.#
#..........................o.........................o..............##########...o.#####
#.........................---............o..........................##########.....#####
#......................o..........................o.................##########.....#####
#.................oo..---...................!...........o...!.......##########...o.#####
#.........................................#####............###\.....##########.....#####
#......oo........_###.....................#####............####\...................#####
#...../##\....._#####.--..................#####............#####\..................#####
#.!../####\.._#######.........!..C..C.....#####............######\!..o..o..o.......#####
#######################----####################............#############################
#######################......##################^^^^^^^^^^^^#############################
#######################--.ooo###########################################################
########################################################################################`.trim().split(`
`),A=20,j=[{x:970,y:166,width:60,height:12,dx:180,dy:0,frames:300},{x:1390,y:150,width:40,height:60,dx:0,dy:60,frames:120},{x:1510,y:150,width:40,height:60,dx:0,dy:60,frames:90},{x:1630,y:248,width:60,height:8,dx:0,dy:-164,frames:280,oneWay:!0}],_=.4,x=.3,R=9,z=6,E=".#/\\_-",N={2:{shape:l([0,A,A,0,A,A])},3:{shape:l([0,0,A,A,0,A])},4:{shape:d(0,A/2,A,A/2)},5:{shape:d(0,0,A,5),oneWay:!0}},G=l([-1,10,-1,-22,14,-16,1,-10,1,10]),y={o:{shape:r(5),sensor:!0},C:{shape:d(-15,-20,30,30),pushable:!0,platformer:!0},"^":{shape:l([-10,10,-5,-2,0,9,5,-2,10,10]),sensor:!0},"!":{shape:G,sensor:!0},F:{shape:G,sensor:!0}},L={hero:"blue",machine:"violet",o:"amber",C:"amber","^":"red","!":"grey",F:"green"};function M(S){let v=[...f.join("")],g=f[0].length,b=v.map(C=>Math.max(E.indexOf(C),0));return S.add(c({columns:g,tileWidth:A,tileHeight:A,cells:b,tiles:N})),S.add(a(0,0,0,1)),S.add(a(g*A,1,g*A,0)),v.flatMap((C,m)=>{if(!(C in y))return[];let{shape:k,...O}=y[C],[P,p]=[(m%g+.5)*A,(Math.floor(m/g)+.5)*A];return S.add(k,{...O,x:P,y:p,data:C})})}return e=u({title:"Platformer",about:"Gather the coins and reach the green flag. Hold Space for a higher jump.\n\n    The hero is a capsule with `platformer` set, and one `move` a frame does the slopes, stairs, ledges and\n    crates. The lifts and presses use `shove`. Coins, spikes and flags are sensors.",params:{speed:{value:2.6,min:1,max:4,step:.1,live:!0},jump:{value:7,min:4,max:12,step:.5,live:!0}},controls:{arrows:"Run; Down drops through a ledge",space:"Jump",r:"Back to the checkpoint"},setup({params:S}){let v=new t,g=M(v),b=g.filter(({data:I})=>I==="C").map(I=>({body:I,x:I.x,y:I.y})),C=j.map(I=>{let{x:w,y:$,width:H,height:K,oneWay:Y=!1}=I;return{...I,body:v.add(o(H,K),{x:w,y:$,oneWay:Y,data:"machine"})}}),m=v.add(s(14,22),{platformer:{stepHeight:A/2},data:"hero"}),k=g.filter(({data:I})=>I==="o").length,O={coins:0,falls:0,frames:0,won:!1},P=g.filter(({data:I})=>I==="!").reduce((I,w)=>I.x<w.x?I:w),[p,h,D]=[0,z,1];function B(){Object.assign(m,{x:P.x,y:P.y-1,vx:0,vy:0});for(let{body:I,x:w,y:$}of b)Object.assign(I,{x:w,y:$})}B();let U={x:m.x,y:m.y},X=!1;v.on("crush",({a:I})=>X||=I===m),v.on("enter",({a:I,b:w})=>{w!==m||I.removed||(I.data==="^"&&(X=!0),I.data==="!"&&(P=I),I.data==="F"&&(O.won=!0),I.data==="o"&&(O.coins++,I.remove()))});function T(I){I.vy=Math.min(I.vy+_,R),I.move(I.vx,I.vy),(I.vy>0?I.onFloor:I.onCeiling)&&(I.vy=0)}function W(I){m.vx+=Math.max(-x,Math.min(I.x*S.speed-m.vx,x)),D=I.x||D,p=m.onFloor?0:p+1,h=I.pressed("space")?0:h+1,p<z&&h<z&&(m.vy=-S.jump,p=h=z),m.vy<-3&&!I.held("space")&&(m.vy=-3),I.held("down")&&m.dropThrough()}return{world:v,expose:{hero:m},update(I){X&&O.falls++,(X||I.pressed("r"))&&B(),X=!1;for(let{body:w,x:$,y:H,dx:K,dy:Y,frames:J}of C){let ee=(1-i.cos(2*Math.PI*I.frame/J))/2;w.shove($+K*ee-w.x,H+Y*ee-w.y)}W(I),T(m);for(let{body:w}of b)T(w);v.step(1),O.won||O.frames++,U.x+=(m.x+30*D-U.x)/12,U.y+=(m.y-U.y)/12},draw(I){let[w,$]=[1.25,160];I.background("paper"),I.camera({x:Math.max($,Math.min(U.x,f[0].length*A-$)),y:Math.min(U.y+60,$),zoom:w}),I.world(v,Y=>{let J=Y===P?"blue":L[String(Y.data)];return J?Y.data==="C"?J:{fill:J}:"teal"});for(let Y of[-2,2])I.circle(m.x+2*D+Y,m.y-4,1.4,{fill:"paper"});I.camera();let H=(O.frames/60).toFixed(1);if(I.text(`Coins ${O.coins} of ${k}`,34,18,{bold:!0}),I.text(`${H} s`,366,18,{align:"right",mono:!0}),!O.won)return;let K=O.coins===k?"Every coin!":"You made it!";I.text(K,200,60,{size:28,bold:!0,align:"centre",colour:"green"})},state:()=>({x:m.x,y:m.y,onFloor:m.onFloor,...O}),readouts:()=>({onFloor:m.onFloor,onWall:m.onWall,onCeiling:m.onCeiling,falls:O.falls})}}}),e})},billiards:{source:`/** @import { Body } from 'carom' */
/** @import { Colour, Input } from '../runtime/types.js' */
import { World, circle, containsPoint, math, polygon, rect } from 'carom';
import { defineScene } from '../runtime/scene.js';

const RADIUS = 8;
const TABLE = { left: 28, top: 104, right: 372, bottom: 296 };
const CLOTH = rect(18, 94, 364, 212);
const CUE_SPOT = { x: 110, y: 200 };
const TRAY = { x: 110, y: 64 }; // where a potted cue ball waits
const FULL_PULL = 110; // px from the press
const FULL_SPEED = 16; // px a frame
const RING = 8; // px round the press, in which a pull does not count
const CREEP = 0.04; // the cloth stops a ball that is slower
const PREVIEW_FRAMES = 45;
/** @type {Colour[]} */
const COLOURS = ['#f2b632', '#3b74e0', '#e0483b', '#8a55d6', '#f07f2e'];

export default defineScene({
  title: 'Billiards',
  about: \`Point where you want to shoot, press, pull away for power, and let go.
    Pulling to one side trims the aim. To cancel, go back to the ring.

    Each impact is resolved at the very moment that it happens, so the angles are true at
    any speed. The dotted paths are no estimate: the scene saves the world, plays the
    shot, and restores it.\`,
  params: {
    bounce: { value: 0.95, min: 0, max: 1, step: 0.05 },
    drag: { value: 0.015, min: 0.005, max: 0.05, step: 0.005 },
    tool: { value: 'cue', choices: ['cue', 'grab'], label: 'Pointer', live: true },
  },
  controls: {
    pointer: 'Aim; press and pull for power; let go to shoot',
    arrows: 'Trim the aim and the power',
    space: 'Shoot',
    x: 'Cancel',
  },

  setup({ params }) {
    const world = new World();
    const { left, top, right, bottom } = TABLE;
    const cushions = [
      [left + 13, top, 189, top, 0, -1],
      [211, top, right - 13, top, 0, -1],
      [left + 13, bottom, 189, bottom, 0, 1],
      [211, bottom, right - 13, bottom, 0, 1],
      [left, top + 13, left, bottom - 13, -1, 0],
      [right, top + 13, right, bottom - 13, 1, 0],
    ].map(([x1, y1, x2, y2, outX, outY]) => {
      const [x, y] = [outX * 10, outY * 10];
      const [flareX, flareY] = [Math.abs(outY) * 4, Math.abs(outX) * 4];
      return world.add(
        polygon([
          x1,
          y1,
          x2,
          y2,
          x2 + x + flareX,
          y2 + y + flareY,
          x1 + x - flareX,
          y1 + y - flareY,
        ]),
      );
    });
    const pockets = [left - 3, 200, right + 3].flatMap((x) =>
      [top - 6, bottom + 6].map((y) => world.add(circle(5), { x, y, sensor: true })),
    );

    /** @type {(x: number, y: number, colour: Colour) => Body} */
    const addBall = (x, y, colour) =>
      world.add(circle(RADIUS), {
        x,
        y,
        dynamic: true,
        bounce: params.bounce,
        drag: params.drag,
        data: colour,
      });
    const cue = addBall(CUE_SPOT.x, CUE_SPOT.y, '#ffffff');
    let balls = [cue];
    for (let row = 0; row < 5; row++) {
      for (let place = 0; place <= row; place++) {
        const colour =
          balls.length === 5 ? '#1c1c22' : COLOURS[balls.length % COLOURS.length];
        balls.push(addBall(270 + 14 * row, 200 + 16.1 * (place - row / 2), colour));
      }
    }

    let [angle, power, shots, ready] = [0, 0.6, 0, true];
    /** The press that draws the cue back: where it began, and the aim then.
     * @type {{ x: number, y: number, angle: number, mode: string } | undefined} */
    let stroke;
    const seen = { x: 200, y: 200 };
    /** @type {number[][]} */
    let paths = [];

    function strike() {
      const speed = power * FULL_SPEED;
      cue.impulse(speed * math.cos(angle), speed * math.sin(angle));
    }

    /** One frame of the table, for the game and for its prediction alike. */
    function roll() {
      for (const { type, b: ball } of world.step(1)) {
        if (type !== 'enter' || ball.removed) continue;
        if (ball === cue) Object.assign(cue, TRAY, { vx: 0, vy: 0 });
        else ball.remove();
      }
      for (const ball of balls) {
        const speed = ball.removed ? 0 : Math.abs(ball.vx) + Math.abs(ball.vy);
        if (speed > 0 && speed < CREEP) ball.vx = ball.vy = 0;
      }
    }

    function predict() {
      const snapshot = world.save({ light: true });
      const tracks = new Map(balls.map((ball) => [ball, [ball.x, ball.y]]));
      strike();
      for (let frame = 0; frame < PREVIEW_FRAMES; frame++) {
        roll();
        for (const [ball, track] of tracks)
          if (!ball.removed && (ball.vx || ball.vy)) track.push(ball.x, ball.y);
      }
      world.restore(snapshot);
      return [...tracks.values()];
    }

    /** Puts the cue ball on its spot, or else on the first free place beside it. */
    function respot() {
      const places = Array.from({ length: 200 }, (_, i) => ({
        x: CUE_SPOT.x + 4 * Math.floor(i / 5),
        y: CUE_SPOT.y + [0, -20, 20, -40, 40][i % 5],
      }));
      const shape = circle(RADIUS + 1);
      const free = places.find((place) => world.query({ shape, ...place }).length === 0);
      Object.assign(cue, free);
    }

    /** Sets the angle and the power, and says whether to shoot. @param {Input} input */
    function takeAim({ pointer, x: turn, y: ease, pressed }) {
      const { x, y, startX, startY } = pointer;
      const hasMoved = x !== seen.x || y !== seen.y;
      const presses = params.tool === 'cue' && pointer.pressed;
      if (hasMoved && (presses || !stroke))
        angle = math.atan2(
          (presses ? startY : y) - cue.y,
          (presses ? startX : x) - cue.x,
        );
      if (presses) stroke = { x: startX, y: startY, angle, mode: 'click' };
      // A hand slips as it lets go, and the shot must be the one that was shown.
      if (stroke && hasMoved && !(pointer.released && stroke.mode !== 'click')) {
        const [dx, dy] = [x - stroke.x, y - stroke.y];
        const pull = Math.sqrt(dx * dx + dy * dy);
        const aside = dy * math.cos(stroke.angle) - dx * math.sin(stroke.angle);
        if (pull >= RING) {
          [angle, power] = [stroke.angle - aside / 500, pull / FULL_PULL];
          stroke.mode = 'shoot';
        } else if (stroke.mode === 'shoot') {
          stroke.mode = 'cancel';
        }
      }
      Object.assign(seen, { x, y });
      angle += 0.004 * turn;
      power = Math.max(0.05, Math.min(power - 0.01 * ease, 1));

      const letsGo = pointer.released && stroke && stroke.mode !== 'cancel';
      if (pointer.released || pressed('x') || pressed('space')) stroke = undefined;
      return pressed('space') || (letsGo && !pressed('x'));
    }

    return {
      world,
      expose: { cue },

      update(input) {
        const held = input.grab(world, { dt: 1, only: () => params.tool === 'grab' });
        if (ready && takeAim(input)) {
          strike();
          shots++;
        }
        roll();
        balls = balls.filter((ball) => !ball.removed);
        ready = !held && balls.every((ball) => ball.vx === 0 && ball.vy === 0);
        if (ready && !containsPoint(CLOTH, cue.x, cue.y)) respot();
        paths = ready ? predict() : [];
      },

      draw(pen) {
        pen.rect(left - 22, top - 22, right - left + 44, bottom - top + 44, {
          fill: '#6b4429',
        });
        pen.shape(CLOTH, { fill: '#1f8a5b' });
        for (const { x, y } of pockets) pen.circle(x, y, 13, { fill: '#14161a' });
        for (const cushion of cushions) pen.shape(cushion, { fill: '#166b46' });
        paths.forEach((path, i) => {
          if (path.length > 2)
            pen.path(path, { stroke: balls[i].data, dash: 3, alpha: i ? 0.7 : 1 });
        });
        for (const ball of balls)
          pen.shape(ball, { fill: ball.data, stroke: '#14161a', width: 0.5 });
        if (paths.length) {
          const stick = [12, 102].map((back) => ({
            x: cue.x - (back + 24 * power) * math.cos(angle),
            y: cue.y - (back + 24 * power) * math.sin(angle),
          }));
          pen.path(stick, { stroke: '#e3c08d', width: 3.5 });
        }
        if (stroke) {
          pen.circle(stroke.x, stroke.y, RING, { stroke: 'amber', width: 2 });
          const advice = \`Let go to \${stroke.mode === 'cancel' ? 'cancel' : 'shoot'}\`;
          pen.text(advice, 200, 378, { align: 'centre', colour: 'grey' });
        }
        pen.text('Power', 96, 350, { align: 'right' });
        pen.rect(106, 345, 200, 10, { fill: 'faint' });
        pen.rect(106, 345, 200 * power, 10, { fill: 'amber' });
        if (balls.length === 1)
          pen.text(\`Cleared in \${shots} shots\`, 200, 50, {
            align: 'centre',
            size: 20,
            bold: true,
          });
      },

      state: () => ({
        cue: { x: cue.x, y: cue.y },
        shots,
        left: balls.length - 1,
        ready,
        paths,
      }),
      readouts: () => ({ Shots: shots, 'Balls left': balls.length - 1, Ready: ready }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,i]=n("carom",["World","circle","containsPoint","math","polygon","rect"],3),[l]=n("../runtime/scene.js",["defineScene"],4),d=8,c={left:28,top:104,right:372,bottom:296},u=i(18,94,364,212),f={x:110,y:200},A={x:110,y:64},j=110,_=16,x=8,R=.04,z=45,E=["#f2b632","#3b74e0","#e0483b","#8a55d6","#f07f2e"];return e=l({title:"Billiards",about:`Point where you want to shoot, press, pull away for power, and let go.
    Pulling to one side trims the aim. To cancel, go back to the ring.

    Each impact is resolved at the very moment that it happens, so the angles are true at
    any speed. The dotted paths are no estimate: the scene saves the world, plays the
    shot, and restores it.`,params:{bounce:{value:.95,min:0,max:1,step:.05},drag:{value:.015,min:.005,max:.05,step:.005},tool:{value:"cue",choices:["cue","grab"],label:"Pointer",live:!0}},controls:{pointer:"Aim; press and pull for power; let go to shoot",arrows:"Trim the aim and the power",space:"Shoot",x:"Cancel"},setup({params:N}){let G=new t,{left:y,top:L,right:M,bottom:S}=c,v=[[y+13,L,189,L,0,-1],[211,L,M-13,L,0,-1],[y+13,S,189,S,0,1],[211,S,M-13,S,0,1],[y,L+13,y,S-13,-1,0],[M,L+13,M,S-13,1,0]].map(([w,$,H,K,Y,J])=>{let[ee,te]=[Y*10,J*10],[re,fe]=[Math.abs(J)*4,Math.abs(Y)*4];return G.add(a([w,$,H,K,H+ee+re,K+te+fe,w+ee-re,$+te-fe]))}),g=[y-3,200,M+3].flatMap(w=>[L-6,S+6].map($=>G.add(o(5),{x:w,y:$,sensor:!0}))),b=(w,$,H)=>G.add(o(d),{x:w,y:$,dynamic:!0,bounce:N.bounce,drag:N.drag,data:H}),C=b(f.x,f.y,"#ffffff"),m=[C];for(let w=0;w<5;w++)for(let $=0;$<=w;$++){let H=m.length===5?"#1c1c22":E[m.length%E.length];m.push(b(270+14*w,200+16.1*($-w/2),H))}let[k,O,P,p]=[0,.6,0,!0],h,D={x:200,y:200},B=[];function U(){let w=O*_;C.impulse(w*r.cos(k),w*r.sin(k))}function X(){for(let{type:w,b:$}of G.step(1))w!=="enter"||$.removed||($===C?Object.assign(C,A,{vx:0,vy:0}):$.remove());for(let w of m){let $=w.removed?0:Math.abs(w.vx)+Math.abs(w.vy);$>0&&$<R&&(w.vx=w.vy=0)}}function T(){let w=G.save({light:!0}),$=new Map(m.map(H=>[H,[H.x,H.y]]));U();for(let H=0;H<z;H++){X();for(let[K,Y]of $)!K.removed&&(K.vx||K.vy)&&Y.push(K.x,K.y)}return G.restore(w),[...$.values()]}function W(){let w=Array.from({length:200},(K,Y)=>({x:f.x+4*Math.floor(Y/5),y:f.y+[0,-20,20,-40,40][Y%5]})),$=o(d+1),H=w.find(K=>G.query({shape:$,...K}).length===0);Object.assign(C,H)}function I({pointer:w,x:$,y:H,pressed:K}){let{x:Y,y:J,startX:ee,startY:te}=w,re=Y!==D.x||J!==D.y,fe=N.tool==="cue"&&w.pressed;if(re&&(fe||!h)&&(k=r.atan2((fe?te:J)-C.y,(fe?ee:Y)-C.x)),fe&&(h={x:ee,y:te,angle:k,mode:"click"}),h&&re&&!(w.released&&h.mode!=="click")){let[We,Ee]=[Y-h.x,J-h.y],nn=Math.sqrt(We*We+Ee*Ee),tn=Ee*r.cos(h.angle)-We*r.sin(h.angle);nn>=x?([k,O]=[h.angle-tn/500,nn/j],h.mode="shoot"):h.mode==="shoot"&&(h.mode="cancel")}Object.assign(D,{x:Y,y:J}),k+=.004*$,O=Math.max(.05,Math.min(O-.01*H,1));let Pn=w.released&&h&&h.mode!=="cancel";return(w.released||K("x")||K("space"))&&(h=void 0),K("space")||Pn&&!K("x")}return{world:G,expose:{cue:C},update(w){let $=w.grab(G,{dt:1,only:()=>N.tool==="grab"});p&&I(w)&&(U(),P++),X(),m=m.filter(H=>!H.removed),p=!$&&m.every(H=>H.vx===0&&H.vy===0),p&&!s(u,C.x,C.y)&&W(),B=p?T():[]},draw(w){w.rect(y-22,L-22,M-y+44,S-L+44,{fill:"#6b4429"}),w.shape(u,{fill:"#1f8a5b"});for(let{x:$,y:H}of g)w.circle($,H,13,{fill:"#14161a"});for(let $ of v)w.shape($,{fill:"#166b46"});B.forEach(($,H)=>{$.length>2&&w.path($,{stroke:m[H].data,dash:3,alpha:H?.7:1})});for(let $ of m)w.shape($,{fill:$.data,stroke:"#14161a",width:.5});if(B.length){let $=[12,102].map(H=>({x:C.x-(H+24*O)*r.cos(k),y:C.y-(H+24*O)*r.sin(k)}));w.path($,{stroke:"#e3c08d",width:3.5})}if(h){w.circle(h.x,h.y,x,{stroke:"amber",width:2});let $=`Let go to ${h.mode==="cancel"?"cancel":"shoot"}`;w.text($,200,378,{align:"centre",colour:"grey"})}w.text("Power",96,350,{align:"right"}),w.rect(106,345,200,10,{fill:"faint"}),w.rect(106,345,200*O,10,{fill:"amber"}),m.length===1&&w.text(`Cleared in ${P} shots`,200,50,{align:"centre",size:20,bold:!0})},state:()=>({cue:{x:C.x,y:C.y},shots:P,left:m.length-1,ready:p,paths:B}),readouts:()=>({Shots:P,"Balls left":m.length-1,Ready:p})}}}),e})},pile:{source:`import { World, capsule, circle } from 'carom';
import { defineScene } from '../runtime/scene.js';

const CELL = 14;
/** @type {import('../runtime/types').Colour[]} */
const COLOURS = ['blue', 'teal', 'green', 'amber', 'red', 'violet', 'grey'];
const ASLEEP = COLOURS.length - 1;

export default defineScene({
  title: 'A pile of thousands',
  about: \`Every ball is a dynamic body, swept against the others in each step. The pile
    settles with no shiver, and once all of it is still it sleeps (in grey) and costs
    next to nothing.

    Press to blow a hole in it, or set Pointer to grab, and plough one ball through it.\`,
  params: {
    count: {
      value: 2000,
      min: 100,
      max: 6000,
      step: 100,
      limits: [1, 20000],
      integer: true,
    },
    bounce: { value: 0, min: 0, max: 1, step: 0.05 },
    friction: { value: 0, min: 0, max: 1, step: 0.05 },
    sleep: { value: true },
    tool: { value: 'blow', choices: ['blow', 'grab'], label: 'Pointer', live: true },
  },
  controls: { pointer: 'Blow the balls away, or grab one' },

  setup({ params, seeded, timed }) {
    const { count, bounce, friction, sleep } = params;
    const random = seeded(1);
    const columns = Math.ceil(Math.sqrt(count) * 1.3) + 2;
    const size = columns * CELL;
    const camera = { x: size / 2, y: size / 2, zoom: 400 / size };
    const world = new World({
      gravity: { y: 980 },
      bounds: { left: 0, top: 0, right: size, bottom: size },
    });

    const radii = Array.from({ length: count }, () => 4 + 2 * random());
    const balls = radii.map((radius, i) =>
      world.add(circle(radius), {
        x: ((i % columns) + 0.5) * CELL + 1.8 * random() - 0.9,
        y: (Math.floor(i / columns) + 0.5) * CELL,
        dynamic: true,
        canSleep: sleep,
        bounce,
        friction,
      }),
    );
    const ramps = [-1, 1].map((side) =>
      world.add(capsule(0.26 * size, 0.02 * size), {
        x: (0.5 + 0.24 * side) * size,
        y: 0.72 * size,
        angle: -0.4 * side,
      }),
    );
    const indices = Int32Array.from(balls, (ball) => ball.index);
    const positions = new Float64Array(2 * count);
    const stripeOf = (/** @type {number} */ i) => Math.floor((i / count) * ASLEEP);
    const colourOf = new Uint8Array(count);

    /** @type {(x: number, y: number) => void} */
    function blow(x, y) {
      const reach = size / 7;
      for (const ball of world.query({ shape: circle(reach), x, y })) {
        if (ball.dynamic)
          ball.impulse((120 * (ball.x - x)) / reach, (120 * (ball.y - y)) / reach - 60);
      }
    }

    const countAsleep = () => balls.filter((ball) => ball.asleep).length;

    return {
      world,

      update(input) {
        const { down, x, y } = input.pointer;
        input.grab(world, { camera, only: () => params.tool === 'grab' });
        if (down && params.tool === 'blow') blow(x / camera.zoom, y / camera.zoom);
        timed('Step', () => world.step(1 / 60));
      },

      draw(pen) {
        world.bulk.getPositions(indices, positions);
        balls.forEach((ball, i) => (colourOf[i] = ball.asleep ? ASLEEP : stripeOf(i)));
        pen.camera(camera);
        pen.dots(positions, { radius: radii, colours: COLOURS, colourOf });
        for (const ramp of ramps) pen.shape(ramp, { fill: 'ink' });
      },

      state: () => ({ bodies: count, asleep: countAsleep() }),
      readouts: () => ({ Bodies: count, Asleep: countAsleep() }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["World","capsule","circle"],1),[r]=n("../runtime/scene.js",["defineScene"],2),a=14,i=["blue","teal","green","amber","red","violet","grey"],l=i.length-1;return e=r({title:"A pile of thousands",about:`Every ball is a dynamic body, swept against the others in each step. The pile
    settles with no shiver, and once all of it is still it sleeps (in grey) and costs
    next to nothing.

    Press to blow a hole in it, or set Pointer to grab, and plough one ball through it.`,params:{count:{value:2e3,min:100,max:6e3,step:100,limits:[1,2e4],integer:!0},bounce:{value:0,min:0,max:1,step:.05},friction:{value:0,min:0,max:1,step:.05},sleep:{value:!0},tool:{value:"blow",choices:["blow","grab"],label:"Pointer",live:!0}},controls:{pointer:"Blow the balls away, or grab one"},setup({params:d,seeded:c,timed:u}){let{count:f,bounce:A,friction:j,sleep:_}=d,x=c(1),R=Math.ceil(Math.sqrt(f)*1.3)+2,z=R*a,E={x:z/2,y:z/2,zoom:400/z},N=new t({gravity:{y:980},bounds:{left:0,top:0,right:z,bottom:z}}),G=Array.from({length:f},()=>4+2*x()),y=G.map((m,k)=>N.add(s(m),{x:(k%R+.5)*a+1.8*x()-.9,y:(Math.floor(k/R)+.5)*a,dynamic:!0,canSleep:_,bounce:A,friction:j})),L=[-1,1].map(m=>N.add(o(.26*z,.02*z),{x:(.5+.24*m)*z,y:.72*z,angle:-.4*m})),M=Int32Array.from(y,m=>m.index),S=new Float64Array(2*f),v=m=>Math.floor(m/f*l),g=new Uint8Array(f);function b(m,k){let O=z/7;for(let P of N.query({shape:s(O),x:m,y:k}))P.dynamic&&P.impulse(120*(P.x-m)/O,120*(P.y-k)/O-60)}let C=()=>y.filter(m=>m.asleep).length;return{world:N,update(m){let{down:k,x:O,y:P}=m.pointer;m.grab(N,{camera:E,only:()=>d.tool==="grab"}),k&&d.tool==="blow"&&b(O/E.zoom,P/E.zoom),u("Step",()=>N.step(1/60))},draw(m){N.bulk.getPositions(M,S),y.forEach((k,O)=>g[O]=k.asleep?l:v(O)),m.camera(E),m.dots(S,{radius:G,colours:i,colourOf:g});for(let k of L)m.shape(k,{fill:"ink"})},state:()=>({bodies:f,asleep:C()}),readouts:()=>({Bodies:f,Asleep:C()})}}}),e})},shapes:{source:`import * as carom from 'carom';
import { defineScene } from '../runtime/scene.js';

const { box, circle, halfPlane, math } = carom;
const cellsOf = (/** @type {string} */ text) => [...text.replaceAll(' ', '')].map(Number);
const MASK = cellsOf('0110110 1111111 1101011 0111110 0011100 0001000');
const RAMP = carom.polygon([0, 30, 30, 0, 30, 30]);
const wave = carom.curve((t) => ({ x: 140 * t - 70, y: 24 * math.sin(9 * t) }));

const SHAPES = {
  point: carom.point(),
  circle: circle(40),
  box: box(90, 56),
  'rounded box': box(90, 64, { radius: 16 }),
  ellipse: carom.ellipse(60, 28),
  capsule: carom.capsule(110, 40),
  segment: carom.segment(-55, -20, 55, 20),
  chain: carom.chain([-60, 25, -25, -30, 15, 25, 60, -25]),
  curve: carom.chain(wave),
  polygon: carom.polygon([-60, -50, 0, -15, 60, -50, 45, 55, 0, 25, -45, 55]),
  'polygon with hole': carom.polygon([-65, -55, 65, -55, 65, 55, -65, 55], {
    holes: [[-45, -35, 45, -35, 0, 40]],
  }),
  pixels: carom.compound([
    {
      shape: carom.pixels({
        width: 7,
        height: 6,
        data: MASK.flatMap((on) => [0, 0, 0, 255 * on]),
      }),
      x: -49,
      y: -42,
      scale: 14,
    },
  ]),
  compound: carom.compound([
    { shape: box(80, 14) },
    { shape: circle(24), x: -45 },
    { shape: box(36, 36), x: 45, angle: Math.PI / 4 },
  ]),
  'half-plane': halfPlane(0, 0, 1, 0),
  region: carom.region([halfPlane(-1, 1, 0, 0), halfPlane(0, 0, 1, 1)]),
  'tile map': carom.tilemap({
    columns: 4,
    firstColumn: -2,
    firstRow: -2,
    tileWidth: 30,
    tileHeight: 30,
    cells: cellsOf('1000 1002 1021 1111'),
    tiles: { 2: { shape: RAMP } },
  }),
};
const NAMES = /** @type {(keyof SHAPES)[]} */ (Object.keys(SHAPES));
const OBSTACLES = ['half-plane', 'region', 'tile map'];

const show = (/** @type {number} */ value) => +value.toFixed(2);

export default defineScene({
  title: 'Any shape against any shape',
  about: \`Pick two shapes, and push the blue one into the other. While
    they are apart, green joins their closest points. While they
    overlap, red is the contact: the shortest way out.

    Violet is a sweep, which finds where a move first touches, and
    amber is a ray. Each ends in the normal of the surface it hits.\`,
  params: {
    a: { value: 'ellipse', choices: NAMES, label: 'Blue', live: true },
    b: { value: 'polygon', choices: NAMES, label: 'Grey', live: true },
    angleA: {
      value: -0.5,
      min: -3.15,
      max: 3.15,
      step: 0.05,
      label: 'Turn blue',
      live: true,
    },
    angleB: {
      value: 0,
      min: -3.15,
      max: 3.15,
      step: 0.05,
      label: 'Turn grey',
      live: true,
    },
  },
  controls: { pointer: 'Drag a shape or a handle', arrows: 'Move blue', z: 'Turn' },

  setup({ params }) {
    const a = { shape: SHAPES[params.a], x: 90, y: 90, angle: 0 };
    const b = { shape: SHAPES[params.b], x: 250, y: 230, angle: 0 };
    const [goal, from, to] = [
      { x: 340, y: 200 },
      { x: 40, y: 340 },
      { x: 370, y: 250 },
    ];
    let turned = 0;

    function ask() {
      Object.assign(a, { shape: SHAPES[params.a], angle: params.angleA + turned });
      Object.assign(b, { shape: SHAPES[params.b], angle: params.angleB });
      // Tile maps and unbounded shapes are only obstacles: they are not swept, nor paired together.
      const canMove = !OBSTACLES.includes(params.a);
      const canPair = canMove || !OBSTACLES.includes(params.b);
      return {
        closest: canPair ? carom.closestPoints(a, b) : null,
        contact: canPair ? carom.contact(a, b) : null,
        sweep: canMove ? carom.sweep(a, goal.x - a.x, goal.y - a.y, b) : undefined,
        ray: carom.raycast(b, from.x, from.y, to.x - from.x, to.y - from.y),
      };
    }

    return {
      expose: { a, b },

      update(input) {
        input.drag([goal, from, to, a, b]);
        a.x += input.x;
        a.y += input.y;
        if (input.held('z')) turned += 0.02;
      },

      draw(pen) {
        const { closest, contact, sweep, ray } = ask();
        /** @type {(hit: Pick<carom.Hit, 'point' | 'normal'>, colour: 'violet' | 'amber' | 'red') => void} */
        const normal = ({ point: { x, y }, normal }, colour) => {
          pen.arrow(x, y, x + 24 * normal.x, y + 24 * normal.y, {
            stroke: colour,
            width: 2,
          });
          pen.circle(x, y, 3, { fill: colour });
        };
        /** @type {(dx: number, dy: number, colour: 'violet' | 'red') => void} */
        const ghost = (dx, dy, colour) =>
          pen.shape({ ...a, x: a.x + dx, y: a.y + dy }, { stroke: colour, dash: 4 });

        pen.shape(b, 'grey');
        pen.shape(a, 'blue');
        if (sweep !== undefined) {
          const time = sweep?.time ?? 1;
          pen.line(a.x, a.y, goal.x, goal.y, { stroke: 'violet', dash: 2, width: 1 });
          if (time > 0) ghost((goal.x - a.x) * time, (goal.y - a.y) * time, 'violet');
          if (sweep && !sweep.inside) normal(sweep, 'violet');
          pen.handle(goal.x, goal.y, 'violet');
        }
        const end = ray?.point ?? to;
        pen.line(from.x, from.y, end.x, end.y, { stroke: 'amber', width: 2 });
        pen.line(end.x, end.y, to.x, to.y, { stroke: 'amber', dash: 2, width: 1 });
        if (ray) normal(ray, 'amber');
        for (const { x, y } of [from, to]) pen.handle(x, y, 'amber');

        if (contact) {
          ghost(
            contact.normal.x * contact.depth,
            contact.normal.y * contact.depth,
            'red',
          );
          normal(contact, 'red');
        } else if (closest) {
          pen.line(closest.a.x, closest.a.y, closest.b.x, closest.b.y, {
            stroke: 'green',
            width: 2,
          });
          for (const { x, y } of [closest.a, closest.b])
            pen.circle(x, y, 3, { fill: 'green' });
        }
      },

      state: ask,

      readouts() {
        const { closest, contact, sweep, ray } = ask();
        /** @type {(hit: carom.Hit | null) => string} */
        const when = (hit) =>
          !hit ? 'misses' : hit.inside ? 'starts inside' : \`hits at \${show(hit.time)}\`;
        return {
          Overlapping: closest
            ? { text: contact ? \`depth \${show(contact.depth)}\` : 'no', on: !!contact }
            : 'two obstacles cannot be tested against each other',
          Distance: closest ? show(closest.distance) : 'unknown',
          Normal: closest
            ? \`\${show(closest.normal.x)}, \${show(closest.normal.y)}\`
            : 'unknown',
          Sweep: sweep === undefined ? 'this shape is only an obstacle' : when(sweep),
          Ray: when(ray),
        };
      },
    };
  },
});
`,module:(async n=>{"use strict";let e,[t]=n("carom",["*"],1),[o]=n("../runtime/scene.js",["defineScene"],2),{box:s,circle:r,halfPlane:a,math:i}=t,l=x=>[...x.replaceAll(" ","")].map(Number),d=l("0110110 1111111 1101011 0111110 0011100 0001000"),c=t.polygon([0,30,30,0,30,30]),u=t.curve(x=>({x:140*x-70,y:24*i.sin(9*x)})),f={point:t.point(),circle:r(40),box:s(90,56),"rounded box":s(90,64,{radius:16}),ellipse:t.ellipse(60,28),capsule:t.capsule(110,40),segment:t.segment(-55,-20,55,20),chain:t.chain([-60,25,-25,-30,15,25,60,-25]),curve:t.chain(u),polygon:t.polygon([-60,-50,0,-15,60,-50,45,55,0,25,-45,55]),"polygon with hole":t.polygon([-65,-55,65,-55,65,55,-65,55],{holes:[[-45,-35,45,-35,0,40]]}),pixels:t.compound([{shape:t.pixels({width:7,height:6,data:d.flatMap(x=>[0,0,0,255*x])}),x:-49,y:-42,scale:14}]),compound:t.compound([{shape:s(80,14)},{shape:r(24),x:-45},{shape:s(36,36),x:45,angle:Math.PI/4}]),"half-plane":a(0,0,1,0),region:t.region([a(-1,1,0,0),a(0,0,1,1)]),"tile map":t.tilemap({columns:4,firstColumn:-2,firstRow:-2,tileWidth:30,tileHeight:30,cells:l("1000 1002 1021 1111"),tiles:{2:{shape:c}}})},A=Object.keys(f),j=["half-plane","region","tile map"],_=x=>+x.toFixed(2);return e=o({title:"Any shape against any shape",about:`Pick two shapes, and push the blue one into the other. While
    they are apart, green joins their closest points. While they
    overlap, red is the contact: the shortest way out.

    Violet is a sweep, which finds where a move first touches, and
    amber is a ray. Each ends in the normal of the surface it hits.`,params:{a:{value:"ellipse",choices:A,label:"Blue",live:!0},b:{value:"polygon",choices:A,label:"Grey",live:!0},angleA:{value:-.5,min:-3.15,max:3.15,step:.05,label:"Turn blue",live:!0},angleB:{value:0,min:-3.15,max:3.15,step:.05,label:"Turn grey",live:!0}},controls:{pointer:"Drag a shape or a handle",arrows:"Move blue",z:"Turn"},setup({params:x}){let R={shape:f[x.a],x:90,y:90,angle:0},z={shape:f[x.b],x:250,y:230,angle:0},[E,N,G]=[{x:340,y:200},{x:40,y:340},{x:370,y:250}],y=0;function L(){Object.assign(R,{shape:f[x.a],angle:x.angleA+y}),Object.assign(z,{shape:f[x.b],angle:x.angleB});let M=!j.includes(x.a),S=M||!j.includes(x.b);return{closest:S?t.closestPoints(R,z):null,contact:S?t.contact(R,z):null,sweep:M?t.sweep(R,E.x-R.x,E.y-R.y,z):void 0,ray:t.raycast(z,N.x,N.y,G.x-N.x,G.y-N.y)}}return{expose:{a:R,b:z},update(M){M.drag([E,N,G,R,z]),R.x+=M.x,R.y+=M.y,M.held("z")&&(y+=.02)},draw(M){let{closest:S,contact:v,sweep:g,ray:b}=L(),C=({point:{x:O,y:P},normal:p},h)=>{M.arrow(O,P,O+24*p.x,P+24*p.y,{stroke:h,width:2}),M.circle(O,P,3,{fill:h})},m=(O,P,p)=>M.shape({...R,x:R.x+O,y:R.y+P},{stroke:p,dash:4});if(M.shape(z,"grey"),M.shape(R,"blue"),g!==void 0){let O=g?.time??1;M.line(R.x,R.y,E.x,E.y,{stroke:"violet",dash:2,width:1}),O>0&&m((E.x-R.x)*O,(E.y-R.y)*O,"violet"),g&&!g.inside&&C(g,"violet"),M.handle(E.x,E.y,"violet")}let k=b?.point??G;M.line(N.x,N.y,k.x,k.y,{stroke:"amber",width:2}),M.line(k.x,k.y,G.x,G.y,{stroke:"amber",dash:2,width:1}),b&&C(b,"amber");for(let{x:O,y:P}of[N,G])M.handle(O,P,"amber");if(v)m(v.normal.x*v.depth,v.normal.y*v.depth,"red"),C(v,"red");else if(S){M.line(S.a.x,S.a.y,S.b.x,S.b.y,{stroke:"green",width:2});for(let{x:O,y:P}of[S.a,S.b])M.circle(O,P,3,{fill:"green"})}},state:L,readouts(){let{closest:M,contact:S,sweep:v,ray:g}=L(),b=C=>C?C.inside?"starts inside":`hits at ${_(C.time)}`:"misses";return{Overlapping:M?{text:S?`depth ${_(S.depth)}`:"no",on:!!S}:"two obstacles cannot be tested against each other",Distance:M?_(M.distance):"unknown",Normal:M?`${_(M.normal.x)}, ${_(M.normal.y)}`:"unknown",Sweep:v===void 0?"this shape is only an obstacle":b(v),Ray:b(g)}}}}}),e})},light:{source:`import { World, box, capsule, chain, circle, ellipse, math, polygon } from 'carom';
import { defineScene } from '../runtime/scene.js';

const REACH = 600;

export default defineScene({
  title: 'Light and shadow',
  about: \`Cast a ray in every direction, and join the points where they
    stop: that is all that a lamp, or a guard, can see.

    One call of \\\`world.bulk.raycast\\\` casts them all. The ellipse is a
    true ellipse, so its shadow is smooth however many rays you use.\`,
  params: {
    rays: { value: 1500, min: 12, max: 5000, step: 1, integer: true },
    lines: { value: false, label: 'Show the rays', live: true },
  },
  controls: { pointer: 'Move the lamp', arrows: 'Move the lamp' },

  setup({ params, timed }) {
    const world = new World();
    const turning = [
      world.add(ellipse(42, 16), { x: 105, y: 105 }),
      world.add(polygon([0, -36, 9, -9, 36, 0, 9, 9, 0, 36, -9, 9, -36, 0, -9, -9]), {
        x: 300,
        y: 110,
      }),
      world.add(capsule(70, 18), { x: 295, y: 295, angle: 1 }),
    ];
    world.add(box(44, 44, { radius: 8 }), { x: 95, y: 290, angle: 0.3 });
    world.add(chain([160, 350, 200, 320, 240, 350]));
    for (let x = 170; x <= 230; x += 20) world.add(circle(5), { x, y: 70 });

    const lamp = { x: 200, y: 200 };
    const seen = { ...lamp };
    const rays = new Float64Array(4 * params.rays);
    const times = new Float64Array(params.rays);
    const fan = new Float64Array(2 * params.rays);
    for (let i = 0; i < params.rays; i++) {
      const angle = (2 * Math.PI * i) / params.rays;
      rays.set([REACH * math.cos(angle), REACH * math.sin(angle)], 4 * i + 2);
    }

    function shine() {
      for (let i = 0; i < params.rays; i++) rays.set([lamp.x, lamp.y], 4 * i);
      timed('Casting', () => world.bulk.raycast(rays, times));
      times.forEach((time, i) => {
        fan[2 * i] = lamp.x + rays[4 * i + 2] * (time < 0 ? 1 : time);
        fan[2 * i + 1] = lamp.y + rays[4 * i + 3] * (time < 0 ? 1 : time);
      });
    }

    shine();
    return {
      world,

      update({ pointer, x, y }) {
        // The lamp jumps to the pointer only when that moves, so the keys work too.
        if (pointer.x !== seen.x || pointer.y !== seen.y)
          Object.assign(lamp, Object.assign(seen, { x: pointer.x, y: pointer.y }));
        lamp.x = Math.min(Math.max(lamp.x + 3 * x, 0), 400);
        lamp.y = Math.min(Math.max(lamp.y + 3 * y, 0), 400);
        for (const body of turning) body.angle += 0.005;
        shine();
      },

      draw(pen) {
        pen.background('#141a2b');
        pen.polygon(fan, { fill: '#ffd98a', alpha: params.lines ? 0.15 : 0.85 });
        // Any more lines than this would merge.
        for (
          let i = 0;
          params.lines && i < params.rays;
          i += Math.ceil(params.rays / 180)
        )
          pen.line(lamp.x, lamp.y, fan[2 * i], fan[2 * i + 1], {
            stroke: '#ffd98a',
            width: 0.75,
          });
        pen.world(world, () => ({ fill: '#3b4a75', stroke: '#7f92c9' }));
        pen.circle(lamp.x, lamp.y, 6, { fill: '#ffffff', stroke: '#f59e0b', width: 2 });
      },

      state: () => ({
        ...lamp,
        rays: params.rays,
        stopped: times.filter((time) => time >= 0).length,
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,i,l,d]=n("carom",["World","box","capsule","chain","circle","ellipse","math","polygon"],1),[c]=n("../runtime/scene.js",["defineScene"],2),u=600;return e=c({title:"Light and shadow",about:`Cast a ray in every direction, and join the points where they
    stop: that is all that a lamp, or a guard, can see.

    One call of \`world.bulk.raycast\` casts them all. The ellipse is a
    true ellipse, so its shadow is smooth however many rays you use.`,params:{rays:{value:1500,min:12,max:5e3,step:1,integer:!0},lines:{value:!1,label:"Show the rays",live:!0}},controls:{pointer:"Move the lamp",arrows:"Move the lamp"},setup({params:f,timed:A}){let j=new t,_=[j.add(i(42,16),{x:105,y:105}),j.add(d([0,-36,9,-9,36,0,9,9,0,36,-9,9,-36,0,-9,-9]),{x:300,y:110}),j.add(s(70,18),{x:295,y:295,angle:1})];j.add(o(44,44,{radius:8}),{x:95,y:290,angle:.3}),j.add(r([160,350,200,320,240,350]));for(let y=170;y<=230;y+=20)j.add(a(5),{x:y,y:70});let x={x:200,y:200},R={...x},z=new Float64Array(4*f.rays),E=new Float64Array(f.rays),N=new Float64Array(2*f.rays);for(let y=0;y<f.rays;y++){let L=2*Math.PI*y/f.rays;z.set([u*l.cos(L),u*l.sin(L)],4*y+2)}function G(){for(let y=0;y<f.rays;y++)z.set([x.x,x.y],4*y);A("Casting",()=>j.bulk.raycast(z,E)),E.forEach((y,L)=>{N[2*L]=x.x+z[4*L+2]*(y<0?1:y),N[2*L+1]=x.y+z[4*L+3]*(y<0?1:y)})}return G(),{world:j,update({pointer:y,x:L,y:M}){(y.x!==R.x||y.y!==R.y)&&Object.assign(x,Object.assign(R,{x:y.x,y:y.y})),x.x=Math.min(Math.max(x.x+3*L,0),400),x.y=Math.min(Math.max(x.y+3*M,0),400);for(let S of _)S.angle+=.005;G()},draw(y){y.background("#141a2b"),y.polygon(N,{fill:"#ffd98a",alpha:f.lines?.15:.85});for(let L=0;f.lines&&L<f.rays;L+=Math.ceil(f.rays/180))y.line(x.x,x.y,N[2*L],N[2*L+1],{stroke:"#ffd98a",width:.75});y.world(j,()=>({fill:"#3b4a75",stroke:"#7f92c9"})),y.circle(x.x,x.y,6,{fill:"#ffffff",stroke:"#f59e0b",width:2})},state:()=>({...x,rays:f.rays,stopped:E.filter(y=>y>=0).length})}}}),e})},swarm:{source:`import { World, box, circle } from 'carom';
import { defineScene } from '../runtime/scene.js';

const COLOURS = /** @type {const} */ (['blue', 'red']);

export default defineScene({
  title: 'A swarm',
  about: \`Every shape moves in every frame, and Carom finds all the pairs
    that overlap, which turn red. It never tries them all: 50,000 shapes
    make over a billion pairs.

    It takes two calls on typed arrays, \\\`bulk.setPositions\\\` and
    \\\`bulk.pairs\\\`. The time shown is theirs alone, without the drawing.\`,
  params: {
    count: {
      value: 5000,
      min: 100,
      max: 50000,
      step: 100,
      limits: [2, 50000],
      integer: true,
      label: 'Shapes',
    },
  },

  setup({ params: { count }, seeded, timed }) {
    const random = seeded(1);
    const world = new World();
    // They shrink as they grow in number, so the crowd is always as dense.
    const size = 80 / Math.sqrt(count);
    const discs = Math.ceil(count / 2);
    const radii = Float64Array.from(
      { length: count },
      () => size * (0.6 + 0.8 * random()),
    );
    const xy = Float64Array.from({ length: 2 * count }, () => 400 * random());
    const velocity = xy.map(() => size * (random() - 0.5) * 0.4);
    const indices = Int32Array.from(
      radii,
      (radius, i) =>
        world.add(i < discs ? circle(radius) : box(2 * radius, 2 * radius)).index,
    );
    const pairs = new Int32Array(8 * count);
    const isHit = new Uint8Array(count);
    let found = 0;

    function findPairs() {
      found = timed('Carom', () => {
        world.bulk.setPositions(indices, xy);
        return world.bulk.pairs(pairs);
      });
      isHit.fill(0);
      for (const index of pairs.subarray(0, 2 * found)) isHit[index] = 1;
    }

    findPairs();
    return {
      world,

      update() {
        for (let i = 0; i < xy.length; i++) {
          xy[i] += velocity[i];
          if (xy[i] < 0 || xy[i] > 400) velocity[i] *= -1;
        }
        findPairs();
      },

      draw(pen) {
        for (const [first, end] of [
          [0, discs],
          [discs, count],
        ])
          pen.dots(xy.subarray(2 * first, 2 * end), {
            radius: radii.subarray(first, end),
            square: first > 0,
            colours: COLOURS,
            colourOf: isHit.subarray(first, end),
          });
      },

      state: () => ({ shapes: count, pairs: found }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["World","box","circle"],1),[r]=n("../runtime/scene.js",["defineScene"],2),a=["blue","red"];return e=r({title:"A swarm",about:`Every shape moves in every frame, and Carom finds all the pairs
    that overlap, which turn red. It never tries them all: 50,000 shapes
    make over a billion pairs.

    It takes two calls on typed arrays, \`bulk.setPositions\` and
    \`bulk.pairs\`. The time shown is theirs alone, without the drawing.`,params:{count:{value:5e3,min:100,max:5e4,step:100,limits:[2,5e4],integer:!0,label:"Shapes"}},setup({params:{count:i},seeded:l,timed:d}){let c=l(1),u=new t,f=80/Math.sqrt(i),A=Math.ceil(i/2),j=Float64Array.from({length:i},()=>f*(.6+.8*c())),_=Float64Array.from({length:2*i},()=>400*c()),x=_.map(()=>f*(c()-.5)*.4),R=Int32Array.from(j,(y,L)=>u.add(L<A?s(y):o(2*y,2*y)).index),z=new Int32Array(8*i),E=new Uint8Array(i),N=0;function G(){N=d("Carom",()=>(u.bulk.setPositions(R,_),u.bulk.pairs(z))),E.fill(0);for(let y of z.subarray(0,2*N))E[y]=1}return G(),{world:u,update(){for(let y=0;y<_.length;y++)_[y]+=x[y],(_[y]<0||_[y]>400)&&(x[y]*=-1);G()},draw(y){for(let[L,M]of[[0,A],[A,i]])y.dots(_.subarray(2*L,2*M),{radius:j.subarray(L,M),square:L>0,colours:a,colourOf:E.subarray(L,M)})},state:()=>({shapes:i,pairs:N})}}}),e})},level:{source:`/** @import { Body } from 'carom' */
/** @import { Item, Level } from 'carom/levels' */
/** @import { Input, SceneFile } from '../runtime/types.js' */
import { CaromError, World, bounds, box, halfPlane } from 'carom';
import { loadLDtk, loadTiled } from 'carom/levels';
import { defineScene } from '../runtime/scene.js';

/** In tiles and frames, so that any map plays alike. */
const [SPEED, JUMP, GRAVITY] = [0.14, 0.42, 0.024];
const [SIZE, TILE_ON_SCREEN] = [400, 24];

// Shown until a map is dropped. The two slopes are one tile, flipped.
const GIDS = { ' ': 0, '#': 1, '/': 2, '\\\\': 2 + 0x80000000, '-': 3, H: 4 };
const ROWS = String.raw\`
########################################
#                                      #
#                                      #
#                                      #
#                              H#####  #
#                              H       #
#              ----            H       #
#                              H       #
#          ---        ###      H       #
#                     ###      H       #
#       /####\\        ###      H       #
#      /######\\                H       #
########################################\`
  .trim()
  .split('\\n');
/** @param {number[][]} pairs */
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const BUILT_IN = {
  width: ROWS[0].length,
  height: ROWS.length,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [
    {
      firstgid: 1,
      tilewidth: 16,
      tileheight: 16,
      tiles: [
        {
          id: 1,
          objectgroup: { objects: [{ polygon: points([0, 16], [16, 0], [16, 16]) }] },
        },
        { id: 2, type: 'one-way', objectgroup: { objects: [{ width: 16, height: 4 }] } },
        { id: 3, type: 'ladder' },
      ],
    },
  ],
  layers: [
    {
      type: 'tilelayer',
      name: 'Tiles',
      data: [...ROWS.join('')].map((sign) => GIDS[/** @type {keyof GIDS} */ (sign)]),
    },
    {
      type: 'objectgroup',
      name: 'Shapes',
      objects: [
        { name: 'start', x: 56, y: 184, point: true },
        { x: 256, y: 180, width: 72, height: 24, ellipse: true },
        { x: 32, y: 112, width: 80, height: 8, rotation: 20 },
        {
          x: 408,
          y: 192,
          polygon: points([0, 0], [24, -20], [40, -12], [56, -24], [80, 0]),
        },
        {
          name: 'goal',
          type: 'trigger',
          x: 552,
          y: 36,
          width: 24,
          height: 24,
          ellipse: true,
        },
      ],
    },
  ],
};

/** Passes for an empty file of any kind, so that one loading finds all that are missing. */
const STAND_IN = {
  tilewidth: 16,
  tileheight: 16,
  width: 1,
  height: 1,
  object: {},
  layers: [],
  layerInstances: [],
};

const partsOf = (/** @type {string} */ path) => path.toLowerCase().split('/').reverse();
/** Dropping the zeros lets UTF-16 be recognised too. */
const textOf = (/** @type {SceneFile} */ { bytes }) =>
  new TextDecoder().decode(bytes).replace(/\\0|\\ufffd/g, '');
const isMarkup = (/** @type {SceneFile} */ file) => /^\\s*[<{]/.test(textOf(file));
const LDTK = /"(jsonVersion|layerInstances)"\\s*:/;
/** @param {SceneFile} file */
const isMap = (file) =>
  /\\.(world|tmx|tmj|ldtk)$/i.test(file.name) ||
  /<map\\b|"(tilesets|layerInstances)"\\s*:/.test(textOf(file));

/** The file whose path ends most like \`path\`, since files may come without their folders.
 * @param {readonly SceneFile[]} files @param {string} path */
function findFile(files, path) {
  const wanted = partsOf(path);
  /** @param {SceneFile} file */
  const likeness = ({ name }) =>
    [...partsOf(name), null].findIndex((part, i) => part !== wanted[i]);
  return files.filter(likeness).sort((a, b) => likeness(b) - likeness(a))[0];
}

/** The first map, or the world or project that it is a part of. @param {SceneFile[]} maps */
function firstOf(maps) {
  const [name] = partsOf(maps[0].name);
  const holds = (/** @type {SceneFile} */ file) =>
    /\\.(world|ldtk)$/i.test(file.name) && textOf(file).toLowerCase().includes(name);
  return maps.find(holds) ?? maps[0];
}

/**
 * Loads a map, and lists the companions that it lacks in \`missing\`.
 * @param {SceneFile} map @param {readonly SceneFile[]} files @param {number} level @param {string[]} missing
 * @returns {Promise<Level & { levelNames?: readonly string[] }>}
 */
async function load(map, files, level, missing) {
  const read = (/** @type {string} */ path) => {
    const file = findFile(files, path);
    if (file && isMarkup(file)) return file.bytes;
    missing.push(path);
    return STAND_IN;
  };
  const options = { read, path: map.name };
  if (LDTK.test(textOf(map))) {
    // A link holds the number of a level, which this project may not have.
    return loadLDtk(map.bytes, { ...options, level }).catch((error) => {
      if (error.code !== 'INVALID_ARGUMENT') throw error;
      return loadLDtk(map.bytes, { ...options, level: 0 });
    });
  }
  const folder = map.name.slice(0, map.name.lastIndexOf('/') + 1);
  const fileNames = files.flatMap(({ name }) =>
    name.startsWith(folder) ? name.slice(folder.length) : [],
  );
  return loadTiled(map.bytes, { ...options, fileNames });
}

/** The chosen map, or else the built-in one with what went wrong.
 * @param {readonly SceneFile[]} files @param {{ map: string, level: number }} chosen */
async function open(files, chosen) {
  const maps = files.filter(isMap);
  const map = maps.find(({ name }) => name === chosen.map) ?? (maps[0] && firstOf(maps));
  /** @type {string[]} */
  const missing = [];
  let [level, problem] = [/** @type {Awaited<ReturnType<load>> | null} */ (null), ''];
  if (files.length > 0 && !(map && isMarkup(map))) {
    const { name } = map ?? files[0];
    problem = \`\${name} is not a map. Choose a .tmx, .tmj or .ldtk file.\`;
  } else if (map) {
    level = await load(map, files, chosen.level, missing).catch((error) => {
      if (!(error instanceof CaromError)) throw error;
      problem = \`\${error.message}.\`;
      return null;
    });
  }
  if (missing.length > 0)
    problem = \`\${map.name} also needs \${missing.join(', ')}. Add those files, or the whole folder.\`;
  level ??= await loadTiled(BUILT_IN, { path: 'built-in map' });
  return { maps, map, level, missing, problem };
}

/** @param {Item} item */
function isLadder({ layer, name, class: type, tags, properties }) {
  const marks = Object.keys(properties).filter((key) => properties[key] === true);
  return /ladder/i.test([layer, name, type, ...tags, ...marks].join());
}

/** Adds what the level itself marks, which is nothing if it does not tell.
 * @param {Level} level @param {World} world */
function addMarked(level, world) {
  try {
    return level.addTo(world);
  } catch (error) {
    if (error instanceof CaromError && error.code === 'AMBIGUOUS_LEVEL') return [];
    throw error;
  }
}

/** The layer that a body came from. @param {Body} body @returns {string} */
const layerOf = ({ data }) => data.layer ?? data.name;

/** Where the map says that the player starts, or else its middle. */
function startOf(/** @type {Level} */ level) {
  const mark = level.objects.find((object) =>
    /player|hero|start/i.test(object.name + object.class),
  );
  const { left, top, right, bottom } = mark ? bounds(mark.placed) : level.bounds;
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/**
 * Where to look, on one axis: past the level's edge only to keep the hero in view.
 * @type {(hero: number, low: number, high: number, half: number) => number}
 */
function frame(hero, low, high, half) {
  const inset = Math.min(half, (high - low) / 2);
  const inside = Math.min(Math.max(hero, low + inset), high - inset);
  return Math.min(Math.max(inside, hero - 0.8 * half), hero + 0.8 * half);
}

export default defineScene({
  title: 'Levels from Tiled and LDtk',
  about: \`Drop a map here, or its folder, and walk about in it. Tilesets, templates and
    level files can follow later. Images are not needed, and nothing leaves your machine.

    \\\`level.addTo(world)\\\` makes solids grey, one-way platforms green and sensors
    amber. Dashed objects are left to the game. Tick a layer to make it collide, or press
    its number.\`,
  params: {
    view: { value: 'platformer', choices: ['platformer', 'top-down'] },
    zoom: { value: 1, min: 0.25, max: 3, step: 0.25, live: true },
    map: { value: '', listed: true, label: 'Map' },
    level: { value: 0, integer: true, limits: [0, 9999], listed: true, label: 'Level' },
    // The names of those that are not as the map has them, each followed by a line break.
    layers: { value: '', listed: true, label: 'Layers that collide' },
  },
  controls: { arrows: 'Walk and climb', space: 'Jump', pointer: 'Go there' },
  files: 'A map and its companion files',
  // prettier-ignore
  fileTypes: ['.world', '.ldtk', '.tmx', '.tmj', '.json', '.xml', '.ldtkl', '.tsx', '.tsj', '.tx', '.tj'],

  async setup({ params, files }) {
    const { maps, map, level, missing, problem: fault } = await open(files, params);
    const { levelNames = [] } = level;
    const levelIndex = params.level < levelNames.length ? params.level : 0;
    const [world, ladders] = [new World(), new World()];
    let bodies = addMarked(level, world);
    const marked = new Set(bodies.map(layerOf));
    const layers = [
      ...new Set([
        ...marked,
        ...level.tileLayers.map(({ name }) => name),
        ...level.objects.map(({ layer }) => layer),
      ]),
    ];
    const switched = new Set(params.layers.split('\\n').slice(0, -1));
    const isOn = (/** @type {string} */ name) => marked.has(name) !== switched.has(name);

    function addLayers() {
      for (const body of [...bodies, ...ladders.bodies]) body.remove();
      const isTicked = (/** @type {Item} */ { layer }) =>
        !marked.has(layer) && isOn(layer);
      bodies = [
        ...addMarked(level, world),
        ...level.addTo(world, {
          solid: isTicked,
          sensor: (item) => isTicked(item) && isLadder(item),
        }),
      ];
      for (const body of bodies) if (!isOn(layerOf(body))) body.remove();
      bodies = bodies.filter((body) => !body.removed);
      level.addTo(ladders, { solid: (item) => isOn(item.layer) && isLadder(item) });
    }
    addLayers();
    const problem = () =>
      fault ||
      (bodies.length > 0 ? '' : 'Nothing collides yet. Tick the layers that should.');
    // The rest give advice about code, which the lists make needless.
    const notes = level.warnings.filter((warning) => !fault && !warning.includes('\`'));

    const tile =
      level.tileLayers[0]?.tileHeight ??
      Math.max(16, (level.bounds.bottom - level.bounds.top) / 24);
    const isPlatformer = params.view === 'platformer';
    const platformer = isPlatformer && {
      maxSlope: 0.9,
      snap: tile / 4,
      stepHeight: tile / 4,
    };
    const hero = world.add(box(0.75 * tile, 0.875 * tile), { platformer });
    const zoom = () => (params.zoom * TILE_ON_SCREEN) / tile;
    const sensed = () => world.query(hero).filter((body) => body.sensor);
    let fall = 0;

    // Walls round the level, which leave room for a start that lies outside it.
    const start = startOf(level);
    const left = Math.min(level.bounds.left, start.x - tile / 2);
    const right = Math.max(level.bounds.right, start.x + tile / 2);
    const top = Math.min(level.bounds.top, start.y - tile / 2);
    const bottom = Math.max(level.bounds.bottom, start.y + tile / 2);
    world.add(halfPlane(left, 0, left, 1));
    world.add(halfPlane(right, 1, right, 0));
    world.add(halfPlane(0, bottom, 1, bottom));
    if (!isPlatformer) world.add(halfPlane(1, top, 0, top));

    /** Puts the hero on the nearest free spot. */
    function goTo(/** @type {{ x: number, y: number }} */ { x, y }) {
      const steps = Array.from({ length: 41 }, (_, i) => ((i - 20) * tile) / 2);
      const offsets = steps.flatMap((dy) =>
        steps.map((dx) => ({ dx, dy, far: dx * dx + dy * dy })),
      );
      const free = offsets
        .sort((a, b) => a.far - b.far)
        .map(({ dx, dy }) => ({ x: x + dx, y: y + dy }))
        .find((place) => hero.fits(place));
      Object.assign(hero, free);
      fall = 0;
    }

    /** Whether the hero is in front of a ladder, or stands on top of one. */
    const holdsLadder = () =>
      ladders.query({ shape: hero.shape, x: hero.x, y: hero.y + tile / 100 }).length > 0;

    /** Sets how fast it falls or climbs, and moves. @param {Input} input */
    function walk(input) {
      if (input.pressed('down')) hero.dropThrough();
      const held = holdsLadder() && fall >= -SPEED;
      fall = held ? input.y * SPEED : Math.min(fall + GRAVITY, 2 * JUMP);
      if (input.pressed('space') && (hero.onFloor || held)) fall = -JUMP;
      const climbs = held && fall >= -SPEED;
      // The top of a ladder is a floor, both to land on and to climb out on to.
      const landing = !held && fall > 0 && ladders.sweep(hero, 0, fall * tile);
      hero.move(input.x * SPEED * tile, fall * tile * (landing ? landing.time : 1));
      const overshoot = climbs && fall < 0 && ladders.sweep(hero, 0, tile);
      if (overshoot) hero.move(0, overshoot.time * tile);
      if (climbs || (fall > 0 ? hero.onFloor : hero.onCeiling)) fall = 0;
    }

    function aim() {
      const half = SIZE / 2 / zoom();
      return { x: frame(hero.x, left, right, half), y: frame(hero.y, top, bottom, half) };
    }
    Object.assign(hero, start);
    goTo(start);
    const camera = aim();

    return {
      world,
      missing,
      expose: { level, hero },

      update(input) {
        layers.slice(0, 9).forEach((name, i) => {
          if (!input.pressed(\`\${i + 1}\`)) return;
          if (!switched.delete(name)) switched.add(name);
          addLayers();
        });
        const { pressed, x, y } = input.pointer;
        if (pressed)
          goTo({
            x: camera.x + (x - SIZE / 2) / zoom(),
            y: camera.y + (y - SIZE / 2) / zoom(),
          });

        if (isPlatformer) walk(input);
        else hero.move(input.x * SPEED * tile, input.y * SPEED * tile);

        const target = aim();
        camera.x += (target.x - camera.x) / 8;
        camera.y += (target.y - camera.y) / 8;
      },

      draw(pen) {
        pen.background('paper');
        pen.camera({ ...camera, zoom: zoom() });
        pen.rect(left, top, right - left, bottom - top, { stroke: 'faint' });
        for (const { name, placed } of level.tileLayers)
          if (!isOn(name)) pen.shape(placed, { fill: 'violet', alpha: 0.06 });
        const added = new Set(bodies.map((body) => body.data));
        for (const object of level.objects) {
          if (object.kind === 'point')
            pen.circle(object.x, object.y, 2 / zoom(), 'violet');
          else if (!added.has(object))
            pen.shape(object.placed, { stroke: 'violet', dash: 3, alpha: 0.5 });
        }
        for (const body of bodies)
          pen.shape(body, body.sensor ? 'amber' : body.oneWay ? 'green' : 'grey');
        pen.shape(hero, { fill: sensed().length > 0 ? 'amber' : 'blue' });

        pen.camera();
        const lines =
          problem()
            .match(/\\S.{0,54}(?=\\s|$)|\\S{55}/g)
            ?.slice(0, 8) ?? [];
        if (lines.length > 0)
          pen.rect(0, 0, SIZE, 18 * lines.length + 14, { fill: 'paper', alpha: 0.9 });
        lines.forEach((line, i) => pen.text(line, 10, 16 + 18 * i, 'red'));
      },

      state: () => ({
        x: hero.x,
        y: hero.y,
        onFloor: hero.onFloor,
        camera: { ...camera },
        bodies: bodies.length,
        objects: level.objects.length,
        problem: problem(),
      }),

      readouts: () => ({
        ...(problem() && { problem: problem() }),
        objects: level.objects.length,
        ...Object.fromEntries(
          notes.slice(0, 3).map((note, i) => [\`note \${i + 1}\`, note]),
        ),
      }),

      lists: () => [
        {
          param: 'map',
          items: maps.map(({ name }) => ({
            text: name,
            on: name === map.name,
            value: name,
          })),
        },
        {
          param: 'level',
          items: levelNames.map((text, i) => ({ text, on: i === levelIndex, value: i })),
        },
        {
          param: 'layers',
          many: true,
          items: layers.map((name, i) => ({
            text: \`\${i + 1}: \${name}\`,
            on: isOn(name),
            value: layers
              .filter((other) => switched.has(other) !== (other === name))
              .map((other) => \`\${other}\\n\`)
              .join(''),
          })),
        },
      ],
    };
  },
});
`,module:void 0},blank:{source:`import { World, box, circle } from 'carom';
import { defineScene } from '../runtime/scene.js';

export default defineScene({
  title: 'Your own scene',
  about: 'Change the code and run it. Copy link then shares what you made.',
  params: { speed: { value: 3, min: 1, max: 20, step: 1, live: true } },
  controls: { arrows: 'Move' },

  setup({ params }) {
    const world = new World();
    const player = world.add(circle(16), { x: 80, y: 200 });
    world.add(box(60, 160), { x: 240, y: 200, angle: 0.4 });

    return {
      world,
      update(input) {
        player.move(input.x * params.speed, input.y * params.speed);
      },
      draw(pen) {
        pen.world(world, (body) => (body === player ? 'blue' : 'grey'));
      },
      state: () => ({ x: player.x, y: player.y }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["World","box","circle"],1),[r]=n("../runtime/scene.js",["defineScene"],2);return e=r({title:"Your own scene",about:"Change the code and run it. Copy link then shares what you made.",params:{speed:{value:3,min:1,max:20,step:1,live:!0}},controls:{arrows:"Move"},setup({params:a}){let i=new t,l=i.add(s(16),{x:80,y:200});return i.add(o(60,160),{x:240,y:200,angle:.4}),{world:i,update(d){l.move(d.x*a.speed,d.y*a.speed)},draw(d){d.world(i,c=>c===l?"blue":"grey")},state:()=>({x:l.x,y:l.y})}}}),e})}};var Ve=class{#e;#n=0;#t=0;stop(){this.#e=void 0}take(e,t){this.#e===void 0?this.#n=.5:this.#n=Math.min(this.#n+Math.max(e-this.#e,0)*t/1e3,1+.25*t),this.#e=e;let o=Math.min(Math.floor(this.#n),Math.ceil(.05/this.#t));return this.#n-=o,o}spent(e,t){this.#t=t/1e3/e}};var Xs=8,Vs=1e3,Bn=200,Wn=n=>Array.isArray(n)?Array.from(n.slice(0,Vs)):[],pn=n=>Wn(n).slice(0,Xs).map(ne).map(({param:e,many:t,items:o})=>({param:oe(e,Bn),many:t===!0,items:Wn(o).map(ne).map(({text:s,on:r,value:a})=>({text:oe(s,Bn),on:r===!0,value:typeof a=="number"?String(a):oe(a,4e3)}))})),fn=n=>Wn(n).map(e=>oe(e,Bn));var ce=Ge(Oe(),1);var Le=Ge(Oe(),1);var Ks=8,Ys=12,Bt=.5,Dn=Symbol("grip");function qs(n,e,t,o){let s=n.query({shape:(0,Le.circle)(t),...e}).filter(r=>r.dynamic&&(o?.(r)??!0)).map(r=>({body:r,...(0,Le.closestPoints)({shape:(0,Le.point)(),...e},r)})).sort((r,a)=>r.distance-a.distance).at(0);return s&&{body:s.body,at:s.distance>0?s.b:e}}function Wt(){let n;return(e,t,{camera:o={x:400/2,y:400/2},dt:s=1/60,only:r}={})=>{let{zoom:a=1}=o,i=(f,A)=>({x:o.x+(f-400/2)/a,y:o.y+(A-400/2)/a});n&&!n.removed&&(e.pressed||!e.down)&&n.remove();let l=Math.max(Ks,e.radius)/a,d=e.pressed&&qs(t,i(e.startX,e.startY),l,r);if(d){let f=d.body.mass*Ys/(a*s*s);n=t.join(d.body,null,{type:"drag",at:d.at,maxForce:f,data:Dn})}if(!n||n.removed)return;let[c,u]=[n.target,i(e.x,e.y)];return n.target={x:c.x+(u.x-c.x)*Bt,y:c.y+(u.y-c.y)*Bt},n.a}}var Gt=2e3,Zs=24,Js=.01,Gn=20,Qs=({left:n,top:e,right:t,bottom:o})=>(0,ce.rect)(n,e,t-n,o-e),er=(n,e)=>({left:Math.max(n.left,e.left),top:Math.max(n.top,e.top),right:Math.min(n.right,e.right),bottom:Math.min(n.bottom,e.bottom)});function zt(n,e){try{let t=(0,ce.distance)(n,e);if(t>Js)return[];let o=t<0?(0,ce.contact)(n,e):nr(n,e);return o?[o]:[]}catch(t){if(t instanceof ce.CaromError&&t.code==="OBSTACLE_ONLY")return[];throw t}}function nr(n,e){let t=(0,ce.closestPoints)(n,e);return{point:t.b,normal:t.normal}}function tr(n,e,t){let o=new Set(t.map(i=>i.mover)),s=new Set(e.filter(i=>i.dynamic||i.platformer||o.has(i))),r=[...s].flatMap(i=>i.contacts.filter(({body:l})=>!s.has(l)||l.index>i.index)),a=n.pairs().filter(([i,l])=>!s.has(i)&&!s.has(l)).slice(0,Gt);return[...r,...a.flatMap(([i,l])=>zt(i,l))]}var or=n=>n.flatMap((e,t)=>n.slice(t+1).flatMap(o=>zt(e,o)));function sr(n,e,t){for(let{x:o,y:s,dx:r,dy:a,placed:i}of e){if(r===0&&a===0)continue;let l=i?Math.max(1,Gn/t/Math.hypot(r,a)):1;n.arrow(o,s,o+r*l,s+a*l,{stroke:"violet",width:1,alpha:i?1:.5}),i&&n.shape({...i,x:o+r,y:s+a},{stroke:"violet",width:1,dash:3})}}function rr({anchorA:n,anchorB:e},t){let[o,s]=[e.x-n.x,e.y-n.y],r=t/(Math.hypot(o,s)||1);return[0,0,1,-1,1,-1,1,-1,0,0].map((a,i)=>({x:n.x+o*i/9-s*r*a,y:n.y+s*i/9+o*r*a}))}function Dt(n,e,t){let{type:o,a:s,b:r,anchorA:a,anchorB:i}=e,l=[[r,i],[s,a]],d=o==="spring"||e.spring;n.path(d?rr(e,4/t):[a,i],{stroke:"amber",width:2,dash:o==="rope"?3:0});for(let[c,{x:u,y:f}]of l)c?.dynamic&&n.path([c.centerOfMass,{x:u,y:f}],{stroke:"amber",width:1,alpha:.7}),n.circle(u,f,3/t,{fill:o==="weld"?"amber":"paper",stroke:"amber"})}function Ht(n,e,t,o){n.camera(n.lastCamera);let{view:s}=n,r=n.lastCamera?.zoom??1;for(let c of t?.joints??[])c.data===Dn&&Dt(n,c,r);if(e.length===0)return;let a=[...new Set(n.shapes)],i=t?.query(Qs(s)).slice(0,Gt)??[];if(e.includes("bounds"))for(let c of t?i:a){let{left:u,top:f,right:A,bottom:j}=er((0,ce.bounds)(c),s);n.rect(u,f,A-u,j-f,{stroke:"teal",width:1,dash:3})}if(e.includes("joints"))for(let c of new Set(i.flatMap(u=>u.joints)))Dt(n,c,r);if(e.includes("sweeps")&&sr(n,o,r),!e.includes("contacts")&&!e.includes("normals"))return;let l=t?tr(t,i,o):or(a.slice(0,Zs)),d=(l.length>100?Gn/3:Gn)/r;for(let{point:c,normal:u}of[...l,...o.flatMap(f=>f.hits)])u&&e.includes("normals")&&n.arrow(c.x,c.y,c.x+u.x*d,c.y+u.y*d,"green"),e.includes("contacts")&&n.circle(c.x,c.y,d/6,{fill:"red"})}var Re=Ge(Oe(),1);var Ut=100,un=6,Xt={stroke:"grey",width:1.5},zn={colour:"grey",size:13},Vt={colour:"ink",size:15,bold:!0};function Kt(n){n.text("0",un,14,zn);for(let e=Ut;e<400;e+=Ut)n.line(e,0,e,un,Xt),n.text(String(e),e,16,{...zn,align:"centre"}),n.line(0,e,un,e,Xt),n.text(String(e),un+3,e,zn);n.text("x",348,14,Vt),n.arrow(362,15,394,15,"ink"),n.text("y",10,348,Vt),n.arrow(14,362,14,394,"ink")}var mn=["paper","faint","grey","ink","blue","red","green","amber","violet","teal"];function ar(n){let e=mn.indexOf(n);if(e>=0)return-1-e;if(/^#[\da-f]{6}$/i.test(n))return parseInt(n.slice(1),16);if(/^#[\da-f]{3}$/i.test(n))return parseInt(n.slice(1).replace(/./g,"$&$&"),16);throw new Error(`There is no colour \u201C${n}\u201D. Use #rrggbb or one of ${mn.join(", ")}.`)}var yn=class{#e=new Float32Array(4096);#n=0;#t=-1;begin(e,t,o){let s=ar(t);this.#o(),this.#t=this.#n,this.pair(e,0),this.pair(s,o)}add(e){this.#n===this.#e.length&&this.#s(),this.#e[this.#n++]=e}pair(e,t){this.add(e),this.add(t)}finish(){this.#o();let e=this.#e.slice(0,this.#n);return this.#n=0,e}#o(){this.#t>=0&&(this.#e[this.#t+1]=this.#n-this.#t-4),this.#t=-1}#s(){if(this.#n>=2097152)throw new Error("The scene draws too much in one frame. For many small shapes, use pen.dots.");let e=new Float32Array(this.#n*2);e.set(this.#e),this.#e=e}};function Hn(n,e,t){let o=new Map;for(let a of n){let i=e(a);o.get(i)?.push(a)||o.set(i,[a])}let s=[],r=-1/0;for(let a of Float64Array.from(o.keys()).sort()){let i=o.get(a)??[];if(a-r>t)s.push(i);else for(let l of i)s[s.length-1].push(l);r=a}return s}function ir(n){let e=[];for(let{points:t,closed:o}of n)for(let s=0;o&&s<t.length;s+=2){let r=(s+2)%t.length,[a,i,l,d]=[t[s],t[s+1],t[r],t[r+1]],c=.737193+(Math.atan2(d-i,l-a)-.737193+2*Math.PI)%Math.PI;e.push({x1:a,y1:i,x2:l,y2:d,angle:c})}return e}function lr(n,e){let t=[],o=0,s=n[0];for(let r of Hn(n,a=>a.along,e)){let[a]=r,i=Math.sign(o);for(let l of r)o+=l.winding;Math.sign(o)!==i&&(i!==0&&t.push(i>0?[s,a]:[a,s]),s=a)}return t}function cr(n){let e=({x:r,y:a})=>`${r},${a}`,t=new Map(n.map(r=>[e(r[0]),r])),o=new Set(n),s=[];for(let r of o){let a=[r[0].x,r[0].y],i=r;for(;i&&o.delete(i);i=t.get(e(i[1])))a.push(i[1].x,i[1].y);s.push({points:a,closed:!1})}return s}function Yt(n,e){let t=Hn(ir(n),o=>o.angle,1e-6).flatMap(o=>{let[s,r]=[Math.cos(o[0].angle),Math.sin(o[0].angle)];return Hn(o,({x1:a,y1:i})=>i*s-a*r,e).flatMap(a=>{let i=[];for(let{x1:l,y1:d,x2:c,y2:u}of a)i.push({along:l*s+d*r,winding:1,x:l,y:d}),i.push({along:c*s+u*r,winding:-1,x:c,y:u});return lr(i,e)})});return[...cr(t),...n.filter(({closed:o})=>!o)]}var Qt=.16,Un=1.5,dr=.08,qt=16,Zt={left:0,centre:.5,right:1},Ke=n=>typeof n=="string"?{stroke:n,fill:n,fillAlpha:Qt}:n,Zn=n=>n instanceof Re.Shape?{shape:n}:n,Jt=n=>Array.from(n).flatMap(e=>typeof e=="number"?e:[e.x,e.y]),hr=n=>n.sensor?"amber":n.dynamic||n.platformer?"blue":"grey",xn=class{#e=new yn;#n=1;#t=0;#o=0;lastCamera;shapes=[];finish(){return this.#e.finish()}get view(){let[e,t]=[-qt/this.#n,(400+qt)/this.#n];return{left:this.#t+e,top:this.#o+e,right:this.#t+t,bottom:this.#o+t}}camera(e){let{x:t,y:o,zoom:s=1}=e??{x:400/2,y:400/2};this.lastCamera=e??this.lastCamera,this.#n=s,this.#t=t-400/2/s,this.#o=o-400/2/s}axes(){Kt(this)}background(e){this.#e.begin(4,e,1),this.#e.pair(400/2,400/2),this.#e.add(400)}shape(e,t="grey"){let o=Zn(e),{left:s,top:r,right:a,bottom:i}=(0,Re.bounds)(o),l=this.view;if(!(a<l.left||s>l.right||i<l.top||r>l.bottom))if(this.shapes.push(o),o.shape.kind==="circle")this.circle((s+a)/2,(r+i)/2,(a-s)/2,t);else{let d=dr/this.#n,c=(0,Re.outlines)(o,{tolerance:d,within:l}),u=Ke(t),f=u.stroke&&c.length>1&&o.shape.kind!=="pixels";this.#i(c,u,f?Yt(c,d):c)}}world(e,t=hr){for(let o of e.bodies){let s=t(o);s&&this.shape(o,s)}}circle(e,t,o,s="grey"){let{fill:r,stroke:a,width:i=Un,dash:l,alpha:d=1,fillAlpha:c=1}=Ke(s);if(r&&(this.#e.begin(3,r,d*c),this.#r(e,t,o)),a&&l){let f=Array.from({length:96},(A,j)=>j*Math.PI/48).flatMap(A=>[e+o*Math.cos(A),t+o*Math.sin(A)]);this.polygon(f,{stroke:a,width:i,dash:l,alpha:d})}else a&&(this.#e.begin(5,a,d),this.#r(e,t,o),this.#e.add(i))}rect(e,t,o,s,r){this.polygon([e,t,e+o,t,e+o,t+s,e,t+s],r)}polygon(e,t="grey"){this.#i([{points:Jt(e),closed:!0}],Ke(t))}path(e,t="ink"){this.#i([{points:Jt(e),closed:!1}],Ke(t))}line(e,t,o,s,r){this.path([e,t,o,s],r)}arrow(e,t,o,s,r="ink"){let a=Math.hypot(o-e,s-t);if(a===0)return;let{fill:i,stroke:l=i??"ink",width:d=Un,alpha:c=1,dash:u=0}=Ke(r),f=Math.min((4+2*d)/this.#n/a,1),[A,j]=[(o-e)*f,(s-t)*f],[_,x]=[o-A,s-j];this.line(e,t,_,x,{stroke:l,width:d,alpha:c,dash:u}),this.polygon([o,s,_-j/2,x+A/2,_+j/2,x-A/2],{fill:l,alpha:c})}handle(e,t,o="blue"){this.circle(e,t,14/this.#n,{fill:o,alpha:Qt}),this.circle(e,t,6.5/this.#n,{fill:"paper",stroke:o,width:2})}text(e,t,o,s={}){let r=typeof s=="string"?{colour:s}:s,{colour:a="ink",size:i=13,align:l="left",bold:d=!1,mono:c=!1,alpha:u=1}=r;if(!(l in Zt))throw new Error(`align must be left, centre or right, not \u201C${l}\u201D.`);this.#e.begin(6,a,u),this.#s(t,o),this.#e.pair(i,Zt[l]),this.#e.pair(Number(d),Number(c));for(let f of String(e).slice(0,200).split(""))this.#e.add(f.charCodeAt(0))}dots(e,{radius:t,square:o,colours:s,colourOf:r,alpha:a=1}){s.forEach((i,l)=>{this.#e.begin(o?4:3,i,a);for(let d=0;2*d<e.length;d++)(r?.[d]??0)===l&&this.#r(e[2*d]??NaN,e[2*d+1]??NaN,typeof t=="number"?t:t[d]??0)})}#s(e,t){this.#e.pair((e-this.#t)*this.#n,(t-this.#o)*this.#n)}#r(e,t,o){this.#s(e,t),this.#e.add(o*this.#n)}#a({points:e,closed:t}){for(let o=0;o<e.length;o+=2)this.#s(e[o]??NaN,e[o+1]??NaN);t&&this.#s(e[0]??NaN,e[1]??NaN),this.#e.pair(NaN,NaN)}#i(e,{fill:t,stroke:o,width:s=Un,dash:r=0,alpha:a=1,fillAlpha:i=1},l=e){if(t){this.#e.begin(1,t,a*i);for(let c of e)c.closed&&this.#a(c)}let d=o??t;if(d){this.#e.begin(2,d,a),this.#e.pair(s,r);for(let c of l)(o||!c.closed)&&this.#a(c);for(let{points:c}of e)c.length===2&&this.circle(c[0]??NaN,c[1]??NaN,2*s/this.#n,{fill:d,alpha:a})}}};var Jn=40,bn=200,pr=n=>Number.isInteger(n)?String(n):n.toFixed(2);function fr(n,e){if(typeof e=="boolean")return{label:n,text:"",lamp:e};if(typeof e=="number")return{label:n,text:pr(e)};if(typeof e!="object")return{label:n,text:String(e)};let{text:t,on:o}=ne(e);return typeof t=="string"?{label:n,text:t,lamp:!!o}:{label:n,text:JSON.stringify(e,(s,r)=>typeof r=="number"?+r.toFixed(2):r)}}var eo=(n,e)=>[...Object.entries(n),...[...e].map(([t,o])=>[t,`${o.toFixed(2)} ms`])].slice(0,Jn).map(([t,o])=>fr(t,o)).map(t=>({...t,text:t.text.slice(0,bn)}));var Ye=Ge(Oe(),1);var ur=14,mr=4,yr=(n,e,t)=>(0,Ye.distance)({shape:(0,Ye.point)(),x:e,y:t},"shape"in n?n:{shape:(0,Ye.point)(),x:n.x,y:n.y});function gr(n,e,t,o){let s=n.map(a=>yr(a,e,t)),r=n.findIndex((a,i)=>s[i]<=("shape"in a?mr:ur));return r>=0?r:s.indexOf(s.reduce((a,i)=>Math.min(a,i),o))}function no(n,e){if(xe.test(n))return e.includes(String(n));throw new Error(`There is no key ${Q(n)}. Use left, right, up, down, space, enter, shift, a to z or 0 to 9.`)}function to(){let n=Wt(),e=!1,t={index:-1,dx:0,dy:0};return(o,s)=>{let r=x=>no(x,o.held),a=x=>no(x,o.pressed),[i=400/2,l=400/2,d=i,c=l,u=0,f=0]=o.pointer,A=r("pointer"),j=o.pointer.length>0,_={x:i,y:l,startX:d,startY:c,down:A,used:j,over:j&&!u&&Math.min(i,l)>=0&&Math.max(i,l)<=400,pressed:a("pointer"),released:e&&!A};return!A&&!e&&(t.index=-1),e=A,{frame:s,x:Number(r("right"))-Number(r("left")),y:Number(r("down"))-Number(r("up")),pointer:_,held:r,pressed:a,grab:(x,R={})=>n({..._,radius:f},x,R),drag(x){if(_.pressed){let z=gr(x,d,c,f);t={index:z,dx:(x[z]?.x??0)-d,dy:(x[z]?.y??0)-c}}let R=x[t.index];return R&&(R.x=Math.min(Math.max(i,0),400)+t.dx,R.y=Math.min(Math.max(l,0),400)+t.dy),R}}}}function oo(n){let e=n|0;return()=>{e=e+2654435769|0;let t=Math.imul(e^e>>>16,569420461);return t=Math.imul(t^t>>>15,1935289751),((t^t>>>15)>>>0)/2**32}}var wr=.1;async function so(n,e,t){let o={...e},s=to(),r=new Map,a=new Map;function i(c,u){let f=performance.now(),A=u();return a.set(c,(a.get(c)??0)+performance.now()-f),A}let l=await n.setup({params:o,files:t,seeded:oo,timed:i});if(typeof l?.update!="function"||typeof l.draw!="function")throw new Error("setup must return an object with the functions update and draw.");let d=l;return{game:d,params:o,times:r,frame:0,step(c){let u=s(c,this.frame);d.handlePointer?.(u),d.update(u),this.frame++;for(let[f,A]of a){let j=r.get(f)??A;r.set(f,j+(A-j)*wr)}a.clear()},point(c){d.handlePointer?.(s(c,this.frame))},state:()=>d.state?.()??{},readouts:()=>d.readouts?.()??d.state?.()??{}}}var se=Ge(Oe(),1);var ao=1e3,ve;function xr(n){let{x:e,y:t}=se.toGlobal(n,0,0),[o,s]=[se.toGlobal(n,1,0),se.toGlobal(n,0,1)],[r,a]=[s.x-e,s.y-t],i=(o.x-e)*a<(o.y-t)*r;return{shape:Zn(n).shape,x:e,y:t,angle:Math.atan2(-r,a),scale:Math.hypot(r,a),flipX:i}}function Qn(n,e,t){let o=xr(n);return{x:o.x,y:o.y,dx:e,dy:t,placed:o,mover:n}}function br(n){return(n?"hits"in n?n.hits:[n].flat():[]).map(t=>({...t,point:{...t.point},normal:{...t.normal}}))}function et(n,e){return function(...t){if(!ve||ve.length>=ao)return n.apply(this,t);let o=e(this,t),s=n.apply(this,t);return ve.push({...o,hits:br(s)}),s}}var ro=(n,[e,t,o,s])=>({x:e,y:t,dx:o,dy:s}),nt=(n,[e,t,o])=>Qn(e,t,o),io={...se,raycast:et(se.raycast,(n,[,e,t,o,s])=>({x:e,y:t,dx:o,dy:s})),sweep:et(se.sweep,nt)},vr=[[se.World.prototype,"raycast",ro],[se.World.prototype,"raycastAll",ro],[se.World.prototype,"sweep",nt],[se.World.prototype,"sweepAll",nt],[se.Body.prototype,"move",(n,[e,t])=>Qn(n,e,t)],[se.Body.prototype,"shove",(n,[e,t])=>Qn(n,e,t)]];function lo(n,e){let t=()=>e?.bodies.filter(r=>r.dynamic).slice(0,ao)??[],o=new Map(t().map(r=>[r,{x:r.x,y:r.y}])),s=vr.map(([r,a,i])=>{let l=Reflect.get(r,a);return Reflect.set(r,a,et(l,i)),()=>Reflect.set(r,a,l)});ve=[];try{n();for(let r of t()){let{x:a,y:i}=o.get(r)??r;ve.push({x:a,y:i,dx:r.x-a,dy:r.y-i,hits:[]})}return ve}finally{ve=void 0;for(let r of s)r()}}var kr=25,co=([,,n,e,t])=>({held:n,pressed:e,pointer:t}),Sr=n=>(e,t,o)=>{let s={carom:io,"carom/levels":n,"../runtime/scene.js":{defineScene:Ot}},r=Object.entries(s).find(([a])=>a===e)?.[1];if(!r)throw new le(`A scene can import ${Object.keys(s).join(", ")}, but not ${Q(e)}.`,o);return t.map(a=>{if(a==="*")return r;if(!Object.hasOwn(r,a))throw new le(`${e} has no export ${Q(a)}.`,o);return Reflect.get(r,a)})},vn=class{#e;#n;#t;#o;#s;#r=Te;#a=[];constructor(e,{levels:t,runCommand:o}={}){this.#e=e,this.#n=Sr(t),this.#t=o}get#i(){if(!this.#s)throw new Error("The scene has not been started.");return this.#s}async#h(){let e=await this.#e(this.#n);if(typeof e?.setup!="function")throw new Error("The code must end up with `export default defineScene({ title, setup() { \u2026 } })`.");return e}async describe(){return this.#o=await this.#h(),Ae(this.#o)}async start({values:e,files:t}){let o=this.#o??await this.#h();return this.#o=void 0,this.#s=await so(o,e,t),this.#r=Te,this.#a=[],!!this.#s.game.handlePointer}async advance({moments:e,until:t,tracing:o}){let s=this.#i,r=performance.now()+kr,a=0;do{let i=e[a];if(!(i?.[0]===s.frame&&Me(i,t)&&(a++,i[1]==="param"?s.params[i[2]]=i[3]:i[1]==="command"?this.#t?.(i[2],s):i[1]==="point"?s.point(co(i)):this.#r=co(i),i[1]!=="input"))){if(s.frame>=t)break;this.#d(o&&s.frame===t-1)}}while(performance.now()<r);return{frame:s.frame,used:a}}#d(e){let t=()=>this.#i.step(this.#r);this.#a=[],e?this.#a=lo(t,this.#i.game.world):t(),this.#r.pressed.length>0&&(this.#r={...this.#r,pressed:[]})}async view({overlays:e}){let{game:t,readouts:o,times:s}=this.#i,r=new xn;return t.draw(r),Ht(r,e,t.world,this.#a),{picture:r.finish(),readouts:eo(o(),s),lists:pn(t.lists?.()),missing:fn(t.missing)}}async state(){return JSON.stringify(this.#i.state())}};var Tr=2**20,Mr=["log","warn","error","command","result"],Pe=()=>new le("The scene was stopped, because it sent the page nonsense."),po=(n,e)=>Array.isArray(n)?Array.from(n.slice(0,e),ne):[],tt=(n,e)=>Number.isInteger(n)&&Number(n)>=0&&Number(n)<=e,fo=n=>po(n,100).map(({level:e,text:t})=>({level:Mr.find(o=>o===e)??"log",text:oe(t,2e3)}));function uo(n){let{message:e,line:t}=ne(n);return new le(oe(e,2e3)||"The scene failed.",tt(t,1e7)?t:void 0)}function mo(n,{moments:e,until:t}){let{frame:o,used:s}=ne(n);if(!tt(o,t)||!tt(s,e.length))throw Pe();return{frame:o,used:s}}function yo(n){let{picture:e,readouts:t,lists:o,missing:s}=ne(n);if(!(e instanceof Float32Array)||e.buffer.byteLength>4*2097152)throw Pe();return{picture:e,lists:pn(o),missing:fn(s),readouts:po(t,Jn).map(({label:r,text:a,lamp:i})=>({label:oe(r,bn),text:oe(a,bn),lamp:typeof i=="boolean"?i:void 0}))}}function go(n){if(typeof n=="string"&&n.length<=Tr)return n;throw new le("state() must return plain data of at most 1 MB.")}var kn=new Map,Ir=n=>new Promise((e,t)=>{let o=document.createElement("script");o.src=`dist/playground-${n}.js`,o.onload=e,o.onerror=()=>{kn.delete(n),t(new Error(`${o.src} could not be loaded.`))},document.head.append(o)});function he(n){if(!kn.has(n)){let e=self.caromParts[n]?Promise.resolve():Ir(n);kn.set(n,e.then(()=>self.caromParts[n]?.()))}return kn.get(n)}var Or="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:",Lr=`<!doctype html><meta http-equiv="Content-Security-Policy" content="${Or}"><script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    onmessage = null;
    self.worker = new Worker(URL.createObjectURL(new Blob(data, { type: 'text/javascript' })));
    worker.postMessage(null, ports);
  };
<\/script>`,Rr=100,wo=1400,Pr=6e4,$r=5,ot=n=>n.includes("carom/levels"),ye=class{#e=V("iframe",{hidden:!0,title:"The running scene",srcdoc:Lr});#n=new MessageChannel;#t;#o=Promise.resolve();#s=Pr;#r=0;#a;stopped;constructor(e){this.#a=e}async open(e,t){let{library:o,worker:s}=await he("sandbox"),r=ot(e)?(await he("levels")).library:"",a=[o,r,s].map(i=>`${i}
;`);this.#e.setAttribute("sandbox","allow-scripts"),this.#e.onload=()=>this.#e.contentWindow?.postMessage(a,"*",[this.#n.port2]),this.#n.port1.onmessage=({data:i})=>this.#h(i),this.#r=setInterval(()=>this.#d(),Rr),document.body.append(this.#e),await this.#c(),t||(this.#s=wo),await this.#l("load",e)}async describe(){return Ae(await this.#l("describe"))}start=async e=>await this.#l("start",e)===!0;advance=async e=>(e.moments.some(t=>t[1]==="command")&&(this.#s=wo),mo(await this.#l("advance",e),e));view=async e=>yo(await this.#l("view",e));async state(){return go(await this.#l("state"))}close(e=new Error("The scene has been closed.")){this.stopped??=e,clearInterval(this.#r),this.#n.port1.close(),this.#e.remove(),this.#t?.settle(void 0)}#i(e){this.close(e),this.#a.onStop(e)}#h(e){let t=this.#t;this.#t=void 0,t?t.settle(e):this.#i(Pe())}#d(){let e=this.#t;e?++e.checks>=$r&&performance.now()-e.since>this.#s&&this.#i(new le("The code was stopped, because it ran for too long. Is there an endless loop?")):this.#l("ping").catch(()=>{})}async#c(){let e=await new Promise(r=>this.#t={settle:r,since:performance.now(),checks:0});if(this.stopped)throw this.stopped;let{value:t,error:o,logs:s}=ne(e);if(this.#a.onLogs(fo(s)),o)throw uo(o);return t}#l(e,t){let o=this.#o.then(()=>{if(this.stopped)throw this.stopped;return this.#n.port1.postMessage({name:e,argument:t}),this.#c()});return this.#o=o.catch(()=>{}),o}};var Cr=[0,-1,1,-2,2],xo=n=>n.picture.buffer.byteLength+2048,Sn=class{#e=new Map;#n=0;near(e){return Cr.map(t=>this.#e.get(e+t)).find(Boolean)}keep(e,t){this.#t(e),this.#e.set(e,t),this.#n+=xo(t);for(let o of this.#e.keys()){if(this.#n<=50331648)break;this.#t(o)}}forgetFrom(e){for(let t of this.#e.keys())t>=e&&this.#t(t)}#t(e){let t=this.#e.get(e);t&&(this.#n-=xo(t)),this.#e.delete(e)}};var Nr=500,Fr=()=>new Promise(n=>{let{port1:e,port2:t}=new MessageChannel;e.onmessage=()=>n(e.close()),t.postMessage(null)}),En=class{description=Ae({});startValues={};values={};files=[];missing=[];recording=new me;frame=0;overlays=[];failure;handlesPointer=!1;#e;#n;#t;#o=0;#s=!1;#r=!1;#a=new Sn;constructor(e,t){this.#e=e,this.#n=t}get source(){return this.#e.source}async open({params:e,files:t=[],replay:o}){let s=await this.#c(o?.hasCommands);this.description=await s.describe();let{values:r,problems:a}=$n(this.description.params,e);await this.#l(r,t);let i=o?.moments.every(l=>l[1]!=="param"||this.#h(l[2],l[3]));return o&&i?this.recording=o:o&&a.push("The replay in this link does not fit its scene."),a}close(){this.#t instanceof ye&&this.#t.close()}async restart(e=this.values,t=this.files){await this.#l(e,t),this.recording=new me,this.#a.forgetFrom(0),await this.look()}async step(e,t){if(this.failure)throw this.failure;let o=t?this.frame+e:Math.min(this.frame+e,this.recording.frames);t?.isActive&&e>0&&this.#d();for(let s=0;t&&s<2&&this.recording.frames<o;s++)this.recording.extend(t.sample());this.recording.frames=Math.max(this.recording.frames,o),await this.#p(o),await this.look()}async point(e){let{held:t,pressed:o,pointer:s}=e.samplePointer();this.#d(),this.recording.insert([this.frame,"point",t,o,s]),await this.step(0)}async seek(e){this.#n.onRewind(this.#s=!0),this.#r=!0;try{(e<this.frame||this.failure)&&await this.#l(this.startValues,this.files),await this.#p(e,()=>this.#r),this.#r&&await this.look()}finally{this.#n.onRewind(this.#s=!1)}}abandonSeek(){this.#r=!1}preview(e){let t=this.#a.near(e);t&&this.#n.onView(t)}async setParam(e,t){let o=this.description.params[e],{value:s,problem:r}=ze(e,o,t);if(r)throw new Error(r);let a={...this.values,[e]:s};if(!o.live||this.failure||this.recording.frames+this.recording.moments.length===0){await this.restart(a);return}this.#d(),this.recording.insert([this.frame,"param",e,s]),await this.step(0)}async command(e){if(this.failure)throw new Error(`${Q(e)} was not run, because the scene has failed. Step back or reset first.`);let{frame:t,recording:o}=this;if(!(!(this.#t instanceof ye)&&(await this.#c(!0),await this.#l(this.startValues,this.files),await this.seek(t),this.frame!==t))){this.#a.forgetFrom(t),this.recording=new me(o.frames,[...o.moments]),this.recording.insert([t,"command",e]);try{await this.step(0)}catch(s){throw this.recording=o,await this.seek(t),s}}}async setOverlays(e,t){let{frame:o}=this,s=this.#i;this.overlays=e,this.#a.forgetFrom(0),!this.failure&&(t&&this.#i&&!s&&await this.#l(this.startValues,this.files),await this.seek(o))}async look(){let e=await this.#f(t=>t.view({overlays:this.overlays}));this.missing=e.missing,this.#a.keep(this.frame,e),this.#n.onView(e)}async state(){return this.#t instanceof ye&&this.#t.stopped?null:JSON.parse(await this.#t?.state()??"null")}get#i(){return this.overlays.some(e=>e!=="bounds"&&e!=="joints")}#h(e,t){let{values:o,problems:s}=$n(this.description.params,{[e]:t});return s.length===0&&o[e]===t}#d(){this.frame>=this.recording.frames||(this.recording=this.recording.until(this.frame),this.#a.forgetFrom(this.frame))}async#c(e=!1){let{module:t,source:o,trusted:s}=this.#e;if(t&&!e)return this.#t=new vn(t);let r=new ye({onLogs:a=>this.#s||this.#n.onLogs(a),onStop:a=>this.#u(a)});return this.#t=r,await r.open(o,s),r}async#l(e,t){this.#t instanceof ye&&this.#t.stopped&&await this.#c(!0),this.handlesPointer=await this.#t?.start({values:e,files:t})??!1,this.startValues=e,this.values={...e},this.files=t,this.frame=this.#o=0,this.failure=void 0}async#p(e,t=()=>!0){let{moments:o}=this.recording,s=()=>this.frame>=e&&!(o[this.#o]&&Me(o[this.#o],e));for(;!s()&&t();){let r=o.slice(this.#o,this.#o+Nr).filter(d=>Me(d,e)),a=Math.min(e,o[this.#o+r.length]?.[0]??e),{frame:i,used:l}=await this.#f(async d=>{let c=await d.advance({moments:r,until:a,tracing:this.#i});if(c.frame+c.used<=this.frame)throw Pe();return c});for(let d of r.slice(0,l))d[1]==="param"&&(this.values[d[2]]=d[3]);this.frame=i,this.#o+=l,s()||await Fr()}}async#f(e){try{if(!this.#t)throw new Error("No scene is open.");return await e(this.#t)}catch(t){throw this.#u(sn(t))}}#u(e){return this.failure||this.#n.onFailure(this.failure=e),e}};var ie=n=>Xe[n].source,bo=n=>typeof n=="string"&&Object.hasOwn(Xe,n),An=class{controls=new dn;id=ae[0].id;source=ie(this.id);player;playing=!1;watching=!1;watched=!1;#e;#n=new Ve;#t=Promise.resolve();#o=0;#s=0;#r=!1;constructor(e){this.#e=e,this.player=this.#c(this.id,this.source)}turn(e){this.#o++;let t=this.#t.then(e).finally(()=>{this.#o--,this.#e.onChange()});return this.#t=t.catch(()=>{}),t}async tick(e){if(this.playing||this.#n.stop(),this.#o>0)return;if(!this.playing)return this.#a();let t=this.#n.take(e,this.player.description.rate);if(t===0)return;let o=performance.now();await this.turn(()=>this.step(t)),this.#n.spent(t,performance.now()-o)}get isRewound(){return!this.watching&&!this.player.failure&&this.player.frame<this.player.recording.frames}async follow(e){let{scene:t=ae[0].id,code:o}=e;if(!bo(t))return await this.#l(ae[0].id,ie(ae[0].id),{params:{}}),this.playing=!0,[`There is no scene ${Q(t)}.`];let s=[];try{s=await this.#l(t,o??ie(t),e)}catch(r){await this.#l(t,ie(t),{params:{}}),this.#d(o??this.source,r)}return this.watching=this.player.recording===e.replay,this.playing=!this.player.failure,this.watching&&await this.step(0).catch(()=>{}),s}async open(e,t){if(!bo(e))throw new Error(`There is no scene ${Q(e)}. Use one of ${Object.keys(Xe).join(", ")}.`);await this.#l(e,ie(e),{params:t},!0),this.playing=!1}async edit(e){let{params:t,files:o}=this.link();try{return await this.#l(this.id,e,{params:t,files:o}),this.player.failure}catch(s){return this.#d(e,s)}}async play(){this.player.failure&&await this.reset(),this.playing=!0}pause(){this.playing=!1}async step(e){let{player:t,watching:o}=this;this.watched=!1,await t.step(e,o?void 0:this.controls),o&&t.frame>=t.recording.frames&&(this.watching=this.playing=!1,this.watched=!0,this.controls.dropTaps())}async watchAgain(){await this.player.seek(0),this.watched=!1,this.watching=this.playing=!0}seek(e){let t=this.abandonSeeks();return this.player.preview(e),this.turn(async()=>{t===this.#s&&(this.playing=this.watched=!1,this.controls.dropTaps(),await this.#i(()=>this.player.seek(Math.min(e,this.player.recording.frames))))})}abandonSeeks(){return this.player.abandonSeek(),++this.#s}async reset(e,t=!0){let o={...this.player.values};for(let[s,{listed:r,value:a}]of Object.entries(this.player.description.params))r&&!t&&(o[s]=a);await this.#i(()=>this.player.restart(o,e)),this.watching=this.watched=!1}async setParam(e,t){await this.#i(()=>this.player.setParam(e,t)),this.watching=this.watched=!1}async command(e){let{playing:t,watching:o}=this;try{await this.player.command(e)}finally{this.player.failure||Object.assign(this,{playing:t,watching:o}),this.#h()}}setOverlays(e){return this.player.setOverlays(e,!this.playing)}link({replay:e=!1,text:t=this.source}={}){let{description:o,startValues:s,values:r,files:a,recording:i,frame:l,failure:d,source:c}=this.player,u=Object.entries(e?s:r),f=e?c:t;return{scene:this.id,params:Object.fromEntries(u.filter(([A,j])=>j!==o.params[A].value)),code:f===ie(this.id)?void 0:f,draft:t===f?void 0:t,files:a,replay:e?i.until(d||this.watching?i.frames:l):void 0}}async#a(){let{player:e,controls:t}=this;!e.handlesPointer||e.failure||this.watching||!t.pointerIsNew||(this.isRewound||this.watched)&&!t.pointerIsPressed||(this.watched=!1,await this.turn(()=>e.point(t)))}async#i(e){await e(),this.#h()}#h(){this.#r&&this.#e.onError(this.player.failure)}#d(e,t){let o=sn(t);return this.source=e,this.#r=!1,this.#e.onScene(),this.#e.onError(o),o}#c(e,t){let o=t===ie(e),s=new En({source:t,trusted:o,module:o?Xe[e].module:void 0},{...this.#e,onFailure:r=>{s===this.player&&(this.playing=this.watching=!1,this.#e.onError(r),this.#e.onChange())}});return s}async#l(e,t,o,s=!1){let r=this.#c(e,t),a;try{if(a=await r.open(o),s&&a.length>0)throw new Error(a.join(" "))}catch(i){throw r.close(),i}return r.overlays=this.player.overlays,this.player.close(),Object.assign(this,{id:e,source:t,player:r,watching:!1,watched:!1}),this.#r=!0,this.#n=new Ve,this.controls.dropTaps(),this.#e.onScene(),this.#e.onError(void 0),await r.look().catch(()=>{}),a}};var vo="carom-sketch:",qe="carom-draft:",ge=new Map,ko=[],So=()=>ko.forEach(n=>n());function Tn(n){try{return{value:n(localStorage)}}catch{return}}var Eo=()=>vo+crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),st=n=>ae.find(e=>e.id===n)??{id:"blank",name:"Blank scene"};function jr(n,e){if(n.startsWith(qe)){let[a,i]=n.slice(qe.length).split(":"),l=st(a);return{id:n,name:`${l.name} draft${i?` (link ${i})`:""}`,scene:l.id,code:e}}if(!n.startsWith(vo))return;let{name:t,scene:o,code:s,base:r}=JSON.parse(e);return{id:n,name:String(t),scene:st(o).id,code:String(s),base:r}}var ke=n=>ge.get(n)??Tn(e=>{let t=e.getItem(n);return t===null?void 0:jr(n,t)})?.value,rt=()=>[...new Set([...Tn(Object.keys)?.value??[],...ge.keys()])].flatMap(n=>ke(n)??[]).sort((n,e)=>n.name.localeCompare(e.name,void 0,{numeric:!0})),$e=n=>ge.has(n);function Ao(n){let{id:e,...t}=n;Tn(o=>o.setItem(e,JSON.stringify(t)))?ge.delete(e):ge.set(e,n)}function Ce(n){let e=n.id.startsWith(qe)?{...n,id:Eo()}:n,t=()=>`${ke(e.id)?.name} ${$e(e.id)}`,o=t();return Ao(e),e!==n&&!$e(e.id)&&localStorage.removeItem(n.id),t()!==o&&So(),e}function To({name:n,...e}){let t=n??`My ${st(e.scene).name}`,o=new Set(rt().map(({name:r})=>r)),s=t;for(let r=2;o.has(s);r++)s=`${t} ${r}`;return Ce({...e,id:Eo(),name:s})}function Mo(n){ge.delete(n),Tn(e=>e.removeItem(n)),Io()}function Io(){for(let n of ge.values())Ao(n);So()}var Oo=n=>ko.push(n);addEventListener("storage",Io);addEventListener("beforeunload",n=>ge.size>0&&n.preventDefault());var at=()=>ke(history.state?.sketch??qe+history.state?.draft),Se=class{id;constructor(e,t,o){this.scene=e,this.base=o?o.base??ie(e):t,this.text=o?.code??t,this.id=o?.id}get sketch(){return this.id===void 0?void 0:ke(this.id)}change(e){let{sketch:t,text:o,scene:s}=this;if(e===o)return!1;this.text=e;let r=this.base===ie(s)?void 0:this.base;return t?.code===o?(this.id=Ce({...t,code:e}).id,!1):(this.id=To({name:t?.name,scene:s,code:e,base:r}).id,t!==void 0)}rename(e){let{sketch:t}=this;t&&e&&(this.id=Ce({...t,name:e}).id)}markHistory(){at()?.id!==this.id&&history.replaceState({sketch:this.id},"")}};var _r=["comment","string","number","keyword"],Br=new RegExp([/(\/\/.*|\/\*[^]*?(?:\*\/|$))/,/('(?:\\.|[^'\\\n])*'?|"(?:\\.|[^"\\\n])*"?|`(?:\\[^]|[^`\\])*`?)/,/\b(\d[\w.]*|true|false|null)\b/,/(?<![.\w])(async|await|break|class|const|continue|default|else|export|for|from|function|if|import|let|new|of|return|throw|while)\b/].map(n=>n.source).join("|"),"g"),Wr=5e4;function Lo(n){let e=document.createDocumentFragment(),t=0;for(let o of n.slice(0,Wr).matchAll(Br)){let s=`token-${_r[o.slice(1).findIndex(Boolean)]}`;e.append(n.slice(t,o.index),V("span",{className:s},o[0])),t=o.index+o[0].length}return e.append(n.slice(t)),e}var Dr=3;function pe(n){F("notice-text").textContent=n.slice(0,Dr).join(" "),F("notice").hidden=n.length===0}function Ro(n){F("error").textContent=n?on(n):"",F("error").hidden=!n}F("dismiss").onclick=()=>pe([]);function Po(n,e){function t({id:r,name:a}){let i=V("button",{title:a,ariaCurrent:r===n.id?"true":null});return i.append($e(r)?`Not saved: ${a}`:a),i.onclick=()=>{let l=ke(r);l&&e(l)},V("li",{},i)}let o=rt(),s=n.id?[]:o.filter(({scene:r})=>r===n.scene);F("sketch-list").replaceChildren(...o.map(t)),F("sketches").hidden=o.length===0,F("related-list").replaceChildren(...s.map(t)),F("related").hidden=s.length===0}var Ne=F("sketch-name",HTMLInputElement),Mn=class{#e=new Se("","");#n;#t="";#o;#s;#r;#a;constructor(e){this.#a=e,F("edit").onclick=()=>e.act(()=>this.#f().then(()=>this.#s?.focus())),F("run").onclick=()=>e.run(this.text,!0),F("revert").onclick=()=>this.#h("revert"),F("delete").onclick=()=>this.#h("delete"),Ne.oninput=()=>{this.#e.rename(Ne.value.trim()),this.#e.markHistory()},Ne.onblur=()=>Ne.value=this.#e.sketch?.name??"",Oo(()=>queueMicrotask(()=>this.#l()))}get text(){return this.#e.text}async open(e,t){this.#c(e),this.#n=void 0,this.#t=t,this.#o=e.id?void 0:t,this.#s?.open(e.text),this.showError(this.#r),e.id&&await this.#f()}write(e){this.#i(e),this.#s?.write(e)}markRun(e){this.#t=e,this.#p()}showError(e){this.#r=e,this.#p(),this.#s?.markLine(this.text===this.#t?e?.line:void 0,e?.message)}#i(e){!this.#e.id&&this.#n?.sketch?.code===e&&this.#c(this.#n);let{id:t}=this.#e;this.#e.change(e)&&pe([`Another tab has changed this sketch, so yours goes on as \u201C${this.#e.sketch?.name}\u201D.`]),t!==this.#e.id&&this.#c(this.#e),this.#p()}#h(e){let{scene:t,base:o,sketch:s}=this.#e,[r,a]=[this.#e,this.#t];s&&e==="delete"&&Mo(s.id),this.#n=r,this.#d(new Se(t,o),a===this.#o?a:o),F("undo").textContent=`Undo ${e}`,F("undo").hidden=!1,F("undo").onclick=()=>{s&&e==="delete"&&(r.id=Ce(s).id),this.#d(r,a)}}#d(e,t){this.#c(e),this.#s?.write(e.text),this.#p(),t!==this.#t&&this.#a.run(t,!1)}#c(e){this.#e=e,e.markHistory(),F("undo").hidden=!0,this.#l()}#l(){let{sketch:e,scene:t}=this.#e;F("sketch").hidden=!e,document.activeElement!==Ne&&(Ne.value=e?.name??""),F("unsaved").hidden=!e||!$e(e.id),Po({id:e?.id,scene:t},this.#a.openSketch)}#p(){let e=this.text!==this.#e.base,t=this.text!==this.#t,o=e?"Edited":"";this.#r&&(o=this.#r.line?`Failed at line ${this.#r.line}`:"Failed"),t&&(o="Draft, not run yet"),F("code-status").textContent=o,F("revert").hidden=!e,F("run").hidden=!this.#s&&!t,this.#s||F("listing").replaceChildren(Lo(this.text))}async#f(){let{createEditor:e}=await he("editor");this.#s||(this.#s=e(F("editor"),this.text,{onChange:t=>this.#i(t),onRun:()=>this.#a.run(this.text,!1)}),F("listing").hidden=F("edit").hidden=!0,F("listing").replaceChildren(),F("editor-help").hidden=!1,this.showError(this.#r))}};var $o=200,Fe=F("logs"),je=[];function Gr(){for(Fe.append(...je.map(({level:n,text:e})=>V("div",{className:`log-${n}`},e))),je=[];Fe.childElementCount>$o;)Fe.firstElementChild?.remove();Fe.scrollTop=Fe.scrollHeight}function it(n){n.length>0&&je.length===0&&requestAnimationFrame(Gr),je=[...je,...n].slice(-$o)}function Ze(){je=[],Fe.replaceChildren()}function Co(n){let e=F("command",HTMLInputElement),t=[],o=0;e.onkeydown=s=>{if(s.key==="Enter"&&!s.isComposing&&e.value.trim())n(e.value),o=t.push(e.value);else if(s.key==="ArrowUp"&&o>0)o--;else if(s.key==="ArrowDown"&&o<t.length)o++;else return;s.preventDefault(),e.value=t[o]??""}}var No=({name:n})=>n.startsWith(".");async function Fo(n,e=n.name){if(n instanceof FileSystemFileHandle)return[{name:e,file:await n.getFile()}];let t=[];for await(let o of n.values())No(o)||t.push(await Fo(o,`${e}/${o.name}`));return t.flat()}async function jo(n){if(n.isFile){let o=await new Promise((...s)=>n.file(...s));return[{name:n.fullPath.slice(1),file:o}]}let e=n.createReader(),t=[];for(;;){let o=await new Promise((...s)=>e.readEntries(...s));if(o.length===0)return t.flat();for(let s of o)No(s)||t.push(await jo(s))}}async function zr(n){let[e,t]=[n.webkitGetAsEntry(),n.getAsFile()];if(!e?.isDirectory)return t?[{name:t.name,file:t}]:[];let o=await n.getAsFileSystemHandle?.();return o?Fo(o):jo(e)}var _o=async({items:n})=>(await Promise.all([...n].map(zr))).flat();var Wo=64*2**20,Hr=4*Wo,lt=6,ct=n=>n.slice(n.lastIndexOf("/")+1).toLowerCase(),Ur=n=>({name:n.webkitRelativePath||n.name,file:n});async function Bo(n){let e=n.find(({file:t})=>t.size>Wo);if(e)throw new Error(`${Q(e.name)} has ${e.file.size} bytes, more than the 64 MB that a file may be.`);if(n.reduce((t,{file:o})=>t+o.size,0)>Hr)throw new Error("Those files come to more than 256 MB. Choose fewer of them.");return Promise.all(n.map(async({name:t,file:o})=>({name:t,bytes:new Uint8Array(await o.arrayBuffer())})))}async function Do(n,{description:{fileTypes:e},files:t,missing:o}){if(n.length===0)throw new Error("There are no files in that folder.");if(e.length===0)return{files:await Bo(n),goesOn:!0};let s=({name:u})=>o.some(f=>ct(f)===ct(u)),r=({name:u})=>e.findIndex(f=>ct(u).endsWith(f)),a=n.filter(u=>r(u)>=0||s(u)).sort((u,f)=>r(u)-r(f)||u.name.localeCompare(f.name));if(a.length===0){let u=n.length>1?"any of those files":Q(n[0].name);throw new Error(`This scene cannot use ${u}. It reads ${e.join(", ")}.`)}let i=await Bo(a),l=new Map(i.map(u=>[u.name,u])),d=i.some(s),c=d?[...t,...i]:[...i,...t];return{files:[...new Set(c.map(u=>l.get(u.name)??u))],goesOn:d||i[0].name===t[0]?.name}}function Go({files:n,fileTypes:e}){F("files").hidden=!n,F("files-label").textContent=n,F("choose-folder").hidden=e.length===0}function zo(n,e){let t=n.slice(0,lt).map(({name:r})=>r.split("/").at(-1)),o=n.length>lt?` and ${n.length-lt} more`:"";we(F("files-held"),t.join(", ")+o),F("files-held").hidden=F("clear-files").hidden=n.length===0,F("missing").hidden=e.length===0;let s=F("missing-list");s.textContent!==e.join("")&&s.replaceChildren(...e.map(r=>V("li",{},r)))}function Ho(n,e){for(let[o,s]of[["choose-files","chooser"],["choose-folder","folder-chooser"]]){let r=F(s,HTMLInputElement);F(o).onclick=()=>r.click(),r.onchange=()=>{r.files?.length&&n(Promise.resolve([...r.files].map(Ur))),r.value=""}}F("clear-files").onclick=e;let t=o=>!F("files").hidden&&o.dataTransfer?.types.includes("Files");addEventListener("dragover",o=>t(o)&&o.preventDefault()),addEventListener("drop",o=>{!o.dataTransfer||!t(o)||(o.preventDefault(),n(_o(o.dataTransfer)))})}var Xr=/^(Key.|Digit.|Arrow.+|Space|(Numpad)?Enter|Shift.+)$/,Uo="input:is([type=number], [type=text])",Vr=`${Uo}, select, #command, [contenteditable]`,dt=({code:n,key:e,ctrlKey:t,metaKey:o,altKey:s})=>(Xr.test(n)||/^[a-z]$/i.test(e))&&!t&&!o&&!s,ht=()=>!!document.activeElement?.matches(Vr);function Xo(n,e){let t=()=>n.focus({preventScroll:!0}),o=null;n.addEventListener("pointerdown",t),addEventListener("click",({detail:r,target:a})=>{if(!(a instanceof Element)||ht())return;let i=!getSelection()?.isCollapsed&&!a.closest("a, button, input, label");(r>0?!i:a.closest("nav"))&&t()}),addEventListener("change",({target:r})=>{r instanceof HTMLSelectElement&&r===o&&t()}),addEventListener("pointerdown",({target:r})=>o=r),addEventListener("keydown",r=>{o=null,!(r.key!=="Enter"||r.isComposing)&&r.target instanceof Element&&r.target.matches(Uo)&&(r.preventDefault(),t())}),n.addEventListener("blur",e),addEventListener("blur",e);let s=r=>{r.target===n&&!dt(r)&&r.stopPropagation(),r.target===n&&r.metaKey&&e(),r.target===n&&dt(r)&&r.preventDefault(),r.target===document.body&&r.type==="keydown"&&dt(r)&&(r.preventDefault(),t(),n.dispatchEvent(new KeyboardEvent("keydown",r)))};addEventListener("keydown",s,{capture:!0}),addEventListener("keypress",s,{capture:!0})}var pt=document.documentElement;function Vo(n){F("full-screen").onclick=()=>{pt.classList.add("full"),F("canvas").focus(),document.fullscreenEnabled&&n(pt.requestFullscreen())};function e(){pt.classList.remove("full"),document.fullscreenElement&&n(document.exitFullscreen())}F("leave-full-screen").onclick=e,addEventListener("keyup",({key:t})=>t==="Escape"&&e()),document.addEventListener("fullscreenchange",()=>document.fullscreenElement||e())}var ft=new Map,ut=0,Ko=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function Kr(n,e,t,o){n.font=t;let s=Math.ceil(o/8),r=Math.min(Math.ceil(n.measureText(e).width)+2*s,2048),a=2*Math.ceil(o*.75);Object.assign(n.canvas,{width:r,height:a}),n.font=t,n.fillText(e,s,Math.round(a/2+o*.35));let{data:i}=n.getImageData(0,0,r,a),l=new Uint8Array(r*a);for(let d=0;d<l.length;d++)l[d]=i[4*d+3];return{coverage:l,width:r,height:a,margin:s}}function Yo(n,e,t,o){let s=`${t?600:400} ${e}px ${o}`,r=`${s}
${n}`,a=ft.get(r);return!a&&Ko&&(ut>4e6&&(ft.clear(),ut=0),a=Kr(Ko,n,s,e),ft.set(r,a),ut+=a.coverage.length),a}var Yr=500,qr=4e6,Zr=200;function mt(){let n=getComputedStyle(document.documentElement),e=t=>parseInt(n.getPropertyValue(`--${t}`).trim().slice(1),16);return{colours:mn.map(e),paper:e("paper"),rule:e("rule"),sans:n.getPropertyValue("--sans"),mono:n.getPropertyValue("--mono")}}function Zo(n,e,t){let o=n._malloc(e.length+1);if(o===0)throw new Error("There is not enough memory to draw the scene.");n.HEAPU8.set(e,o),t(o),n._free(o)}function Jr(n,e,t,o){let[s,r,a,i,l,d,...c]=e.subarray(0,206);if(!(a>=1&&a<=Zr))return 0;let u=Yo(String.fromCharCode(...c),a*o,l>0,d?t.mono:t.sans);if(!u)return 0;let{coverage:f,width:A,height:j,margin:_}=u,x=Math.round(s*o-_-i*(A-2*_)),R=Math.round(r*o-j/2);return Math.abs(x)+Math.abs(R)<1e5&&Zo(n,f,z=>n._raster_mask(z,x,R,A,j)),f.length}function Jo(n,e,t,o){let s=0,r=0,a=()=>s<=Yr&&r<=qr;return n._raster_begin(t.paper,t.rule),Zo(n,new Uint8Array(e.buffer,e.byteOffset,e.byteLength),i=>{for(let l=0;l+4<=e.length;){let[d,c,u]=[e[l],e[l+1],e[l+2]],f=l+4;if(!Number.isInteger(c)||c<0||f+c>e.length)break;n._raster_ink(u<0?t.colours[-1-u]??0:u,e[l+3]);let A=i+4*f;d===1?n._raster_fill(A,c):d===2?n._raster_stroke(A+8,c-2,e[f],e[f+1]):d===3?n._raster_discs(A,c):d===4?n._raster_squares(A,c):d===5?n._raster_ring(e[f],e[f+1],e[f+2],e[f+3]):d===6&&++s&&a()&&(r+=Jr(n,e.subarray(f,f+c),t,o/400)),l=f+c}}),n._stage_present(),!!n._raster_complete()&&a()}var Je=["left","right","up","down"],Qr=1200,ea=24,na={Return:"enter","Keypad Enter":"enter","Left Shift":"shift","Right Shift":"shift"};async function Qo(n,e){let t=400,o=400,s=mt(),r=new Float32Array,a=j=>Math.round(100*j*400/o)/100,i=j=>a(Math.ceil(j*o/t-1e-6)+0),{title:l}=document,c=await(await he("stage"))({canvas:n,onKey(j,_,x){let R=na[j]??j.toLowerCase();x?xe.test(R)&&e.setKey(R,!0,`key ${_}`):e.releaseAll(`key ${_}`)},onMouse:(j,_)=>e.point(i(j),i(_)),onFinger:(j,_)=>e.point(a(Math.round(j*o)),a(Math.round(_*o)),a(ea)),onButton:j=>e.setKey("pointer",j)});if(!c._stage_open())throw new Error("SDL could not open the canvas.");document.title=l,c._stage_listen(),addEventListener("mouseup",()=>e.setKey("pointer",!!c._stage_mouse_is_down())),n.addEventListener("pointerdown",({pointerId:j})=>n.setPointerCapture(j)),n.addEventListener("mousemove",({offsetX:j,offsetY:_})=>{(Math.min(j,_)<0||Math.max(j,_)>=o)&&e.point(a(j),a(_))}),n.addEventListener("mouseleave",()=>e.leave()),Xo(n,()=>{c._stage_release_keys(),e.dropTaps()});let u=()=>Jo(c,r,s,t);function f(){if(o=n.getBoundingClientRect().width||400,t=Math.max(Math.min(Math.round(o*devicePixelRatio),Qr),Math.ceil(o)),!c._stage_resize(t))throw new Error("There is not enough memory for the canvas.");u()}function A(){matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",A,{once:!0}),f()}return A(),new ResizeObserver(f).observe(n),matchMedia("(prefers-color-scheme: dark)").addEventListener("change",()=>{s=mt(),u()}),{show(j){return r=j,u()},pollGamepad(j){let _=c._stage_gamepad();_===0?e.releaseAll("gamepad"):[...Je,...j].forEach((x,R)=>e.setKey(x,!!(_&1<<R),"gamepad"))}}}var Qe={left:"\u2190",right:"\u2192",up:"\u2191",down:"\u2193"},es=n=>Qe[n]??n[0].toUpperCase()+n.slice(1),ns=n=>n==="arrows"?Je:[n],yt=n=>Object.keys(n).filter(e=>!["arrows","pointer",...Je].includes(e));function ts(n,e,t){let o=V("button",{className:`key-${n}`,tabIndex:-1},e);n in Qe&&(o.ariaLabel=n);let s=r=>{t.setKey(n,r,"touch"),o.classList.toggle("held",r)};return o.onpointerdown=r=>{r.preventDefault(),n in Qe&&o.hasPointerCapture(r.pointerId)&&o.releasePointerCapture(r.pointerId),s(!0)},n in Qe&&(o.onpointerenter=r=>s(r.buttons>0)),o.onpointerup=o.onpointerleave=o.onpointercancel=()=>s(!1),o.oncontextmenu=r=>r.preventDefault(),o}function os(n,e){let t=Object.entries(n).map(([i,l])=>{let d=ns(i).map(c=>V("kbd",{},es(c)));return V("li",{},V("span",{},...d),l)});F("legend").replaceChildren(...t),e.releaseAll("touch");let o=Object.keys(n).flatMap(ns),s=Je.filter(i=>o.includes(i)),r=yt(n),a=i=>n[i].length>0&&n[i].length<=8?n[i]:es(i);F("arrows").replaceChildren(...s.map(i=>ts(i,Qe[i],e))),F("actions").replaceChildren(...r.map(i=>ts(i,a(i),e))),F("keypad").hidden=s.length+r.length===0}function ta({param:n,many:e,items:t},o,s){if(!e){let i=t.map(({text:d})=>V("option",{},d)),l=V("select",{name:n,onchange:()=>s(l.selectedIndex)},...i);return V("label",{className:"setting"},o,l)}let r=t.map(({text:i},l)=>{let d=V("input",{type:"checkbox",name:n,onchange:()=>s(l)});return V("label",{className:"chip"},d,i)}),a=V("div",{className:"chips",role:"group",ariaLabel:o},...r);return V("div",{className:"setting wide"},V("span",{},o),a)}var In=class{#e=[];#n="";#t="";#o;constructor(e){this.#o=e}show(e,t){let o=e.filter(({param:i,items:l})=>Object.hasOwn(t,i)&&l.length>0),s=o.map(({param:i})=>t[i].label||i),r=JSON.stringify([s,o],["param","many","items","text"]),a=o.flatMap(({items:i})=>i.map(({on:l})=>l));if(this.#e=o,r!==this.#n){let i=o.map((l,d)=>ta(l,s[d],c=>this.#s(d,c)));F("lists").replaceChildren(...i)}else if(String(a)===this.#t)return;[this.#n,this.#t]=[r,String(a)],F("lists").querySelectorAll("option, input").forEach((i,l)=>Reflect.set(i,"checked"in i?"checked":"selected",a[l]))}#s(e,t){let{param:o,items:s}=this.#e[e];this.#t="",this.#o(o,s[t].value)}};var oa=F("readouts"),On=[];function sa(){let[n,e,t]=[V("dt"),V("span"),V("span",{className:"lamp",role:"img"})],o=V("div",{},n,V("dd",{},e,t));oa.append(o),On.push({row:o,label:n,text:e,lamp:t})}function ss(n){for(;On.length<n.length;)sa();for(let{row:e}of On.splice(n.length))e.remove();n.forEach(({label:e,text:t,lamp:o},s)=>{let r=On[s];we(r.label,e),we(r.text,t),r.lamp.hidden=o===void 0,r.lamp.ariaLabel=o?"yes":"no"}),F("readout-card").hidden=n.length===0}var rs=F("scenes"),gt=new Map(ae.map(({id:n,name:e})=>[n,V("a",{href:`#scene=${n}`},e)]));for(let n of new Set(ae.map(e=>e.group))){let e=ae.filter(t=>t.group===n).map(({id:t})=>V("li",{},gt.get(t)??""));rs.append(V("p",{},n),V("ul",{ariaLabel:n},...e))}function as(n){for(let[e,t]of gt)t.ariaCurrent=e===n?"page":null;rn(rs,gt.get(n))}var ra=12;function aa(n,e,t,o){let[s,r]=an(t).map(String),a=V("input",{type:"number",id:`param-${n}`,min:s,max:r});a.step=t.integer?"1":"any",a.onchange=()=>o(a.value);let i=V("small",{},t.unit??""),l=V("label",{htmlFor:a.id},`${e} `,i),d=V("div",{className:"setting"},l,a),c=V("input",{type:"range",name:n,ariaLabel:e});if(t.min!==void 0&&t.max!==void 0){let u=t.step??(t.integer?1:(t.max-t.min)/100);Object.assign(c,{min:t.min,max:t.max,step:u}),c.oninput=()=>o(a.value=c.value),a.before(c)}return{row:d,show:u=>a.value=c.value=String(u)}}function ia(n,e,t,o){let s=t.map(i=>V("input",{type:"radio",name:n,value:i,onchange:()=>o(i)})),r=s.map(i=>V("label",{className:"chip"},i,i.value)),a=V("div",{className:"chips",role:"radiogroup",ariaLabel:e},...r);return{row:V("div",{className:"setting wide"},V("span",{},e),a),show(i){for(let l of s)l.checked=l.value===i;rn(a,r[t.indexOf(String(i))])}}}function la(n,e,t,o){let s=t.map(a=>V("option",{value:a},a)),r=V("select",{name:n,onchange:()=>o(r.value)},...s);return{row:V("label",{className:"setting"},e,r),show:a=>r.value=String(a)}}function ca(n,e,t){let o=V("input",{type:"checkbox",name:n,role:"switch",onchange:()=>t(o.checked)});return{row:V("label",{className:"setting switch"},e,o),show:s=>o.checked=s===!0}}function da(n,e,t){let o=e.label||n;return"choices"in e?(e.choices.length>ra?la:ia)(n,o,e.choices,t):ln(e)?aa(n,o,e,t):ca(n,o,t)}var Ln=class{#e=new Map;#n=new Map;#t=new Map;#o;constructor(e){this.#o=e}build(e){for(let t of[this.#e,this.#n,this.#t])t.clear();for(let[t,o]of Object.entries(e))o.listed||this.#e.set(t,da(t,o,s=>this.change(t,s)));F("params").replaceChildren(...[...this.#e.values()].map(t=>t.row))}show(e){for(let[t,o]of this.#e)this.#t.has(t)||this.#n.get(t)===e[t]||(this.#n.set(t,e[t]),o.show(e[t]))}change(e,t){this.#t.set(e,t),this.#n.delete(e),this.#o(e,()=>{let o=this.#t.get(e);return this.#t.delete(e),o})}};var ha=2e3,pa=6e4,cs=F("with-replay",HTMLInputElement),is=!1;function ds(n){(n||is)&&(cs.checked=is=n)}async function ls(n,e){try{let o=n.then(s=>new Blob([s],{type:"text/plain"}));await navigator.clipboard.write([new ClipboardItem({"text/plain":o})])}catch{pe([`The browser would not let the page copy. Here it is: ${await n}`]);return}let t=e.dataset.usual??=e.textContent??"";e.textContent="Copied",e.className="confirming",setTimeout(()=>Object.assign(e,{textContent:t,className:""}),ha)}var hs=async n=>Ie(await be(n));async function fa(n){let e=await hs({...n,embed:!0}),t=String(400);return V("iframe",{src:e,width:t,height:t,title:document.title}).outerHTML}async function ua(n){let{scene:e="",code:t=ie(e)}=n,o=["stage","sandbox",...ot(t)?["levels"]:[]];await Promise.all(o.map(he));let{makePage:s}=await he("download"),r=s(await be(n,1/0),(await he("sandbox")).library,o),a=URL.createObjectURL(new Blob([r],{type:"text/html"}));V("a",{href:a,download:`carom-${e}.html`}).click(),setTimeout(()=>URL.revokeObjectURL(a),pa)}function ps(n,e){let t=()=>n(cs.checked);F("copy").onclick=()=>e(ls(t().then(hs),F("copy-label"))),F("embed").onclick=()=>e(ls(t().then(fa),F("embed-label"))),F("download").onclick=()=>e(t().then(ua))}function fs(n,e){let t=F("timeline",HTMLInputElement),o=0;function s(i,l){F(i).onclick=()=>{i==="reset"&&n.abandonSeeks(),e(n.turn(l))}}function r(i){o++;let l=n.seek(Math.max(i,0)).finally(()=>{o--,a()});e(l),a()}function a(){let{frame:i,recording:l}=n.player;F("play").ariaLabel=F("play").title=n.playing?"Pause":"Play",F("watching").hidden=!n.watching,F("rewound").hidden=!n.isRewound,F("again").hidden=!n.watched,o===0&&Object.assign(t,{max:l.frames,value:i}),we(F("frame"),t.value)}return s("play",()=>n.playing?n.pause():n.play()),s("again",()=>n.watchAgain()),s("reset",()=>n.reset()),s("step",()=>(n.pause(),n.step(1))),F("back").onclick=()=>r(Number(t.value=String(t.valueAsNumber-1))),t.oninput=()=>r(t.valueAsNumber),t.onpointerdown=()=>e(n.turn(()=>n.pause())),F("overlays").onchange=()=>{let l=[...F("overlays").querySelectorAll("input")].filter(d=>d.checked).map(d=>d.value);e(n.turn(()=>n.setOverlays(l)))},a}var Rn=F("canvas",HTMLCanvasElement),xt;function _e(n){n.catch(e=>{e!==Z.player.failure&&pe([Z.source===ie(Z.id)?e.message:on(e)])})}var ue=n=>_e(Z.turn(n)),Z=new An({onScene(){let{description:n}=Z.player;as(Z.id),At(Z.id,n,Z.source!==ie(Z.id)),os(n.controls,Z.controls),Go(n),wt.build(n.params),F("settings-card").hidden=Object.keys(n.params).length===0&&!n.files},onChange(){ma(),wt.show(Z.player.values)},onView({picture:n,readouts:e,lists:t,missing:o}){F("overdrawn").hidden=xt?.show(n)??!0,ss(e),ya.show(t,Z.player.description.params),zo(Z.player.files,o)},onLogs:it,onRewind:n=>F("screen").ariaBusy=String(n),onError(n){Ro(n),en.showError(n)}}),ma=fs(Z,_e),wt=new Ln((n,e)=>ue(async()=>{let t=e();t!==void 0&&(await Z.setParam(n,t),pe([]),await Be.writeSoon())})),ya=new In((n,e)=>wt.change(n,e));function bt(n,e,t){pe(n),ds(Z.watching||Z.watched),_e(en.open(new Se(Z.id,e,t),Z.source)),ht()||vt()}function vt(){window.parent===window&&Rn.focus({preventScroll:!0})}var Be=new hn(Z,Ze,(n,{draft:e})=>bt(n,e??Z.source,at()));async function ga(n,e){await Z.open(n,e),Ze(),await Be.write("push"),bt([],Z.source),vt()}async function wa(n){Ze(),await Z.follow({scene:n.scene,params:{},code:n.code}),bt(await kt("push"),Z.source,n)}var kt=n=>Be.write(n).then(()=>[],e=>[e.message]);async function ms(n){Ze(),en.markRun(n);let e=await Z.edit(n);return pe(await kt("replace")),e}async function xa(n,e){await ms(n)||(await Z.play(),e&&(vt(),Rn.scrollIntoView({block:"nearest"})))}var en=new Mn({run:(n,e)=>ue(()=>xa(n,e)),openSketch:n=>ue(()=>wa(n)),act:ue}),ys=n=>Z.link({replay:n,text:en.text});Co(n=>Z.turn(()=>Z.command(n)).catch(({message:e})=>it([{level:"error",text:e}])));async function us({files:n,goesOn:e}){await Z.reset(n,e),pe(await kt("replace")),Rn.focus({preventScroll:!0})}Ho(n=>ue(async()=>us(await Do(await n,Z.player))),()=>ue(()=>us({files:[],goesOn:!1})));ps(n=>Z.turn(()=>ys(n)),_e);Vo(_e);function gs(n){requestAnimationFrame(gs),xt?.pollGamepad(yt(Z.player.description.controls)),_e(Z.tick(n))}addEventListener("hashchange",()=>{Z.abandonSeeks(),ue(()=>Be.follow())});ue(async()=>xt=await Qo(Rn,Z.controls));ue(()=>Be.follow());requestAnimationFrame(gs);Object.assign(window,{playground:jt(Z,Be,{open:ga,link:ys,edit(n){return en.write(n),ms(n)}})});})();

};
caromParts.page();
