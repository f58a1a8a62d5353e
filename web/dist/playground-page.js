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
"use strict";(()=>{var to=Object.create;var jn=Object.defineProperty;var oo=Object.getOwnPropertyDescriptor;var so=Object.getOwnPropertyNames;var ro=Object.getPrototypeOf,ao=Object.prototype.hasOwnProperty;var io=(n,e)=>()=>{try{return e||n((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}};var lo=(n,e,t,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let s of so(e))!ao.call(n,s)&&s!==t&&jn(n,s,{get:()=>e[s],enumerable:!(o=oo(e,s))||o.enumerable});return n};var _e=(n,e,t)=>(t=n!=null?to(ro(n)):{},lo(e||!n||!n.__esModule?jn(t,"default",{value:n,enumerable:!0}):t,n));var Ce=io((Ur,vt)=>{vt.exports=Carom});var co="edited-scene.js",Z=class extends Error{constructor(e,t){super(e),this.line=t}},Ne=({message:n,line:e})=>e?`Line ${e}: ${n}`:n;function Fe(n){if(n instanceof Z)return n;if(!(n instanceof Error))return new Z(String(n));let e=parseInt(String(n.stack).split(`${co}:`)[1]??"");return new Z(n.name==="Error"?n.message:String(n),e||void 0)}function M(n,e){let t=document.getElementById(n);if(!(t instanceof(e??HTMLElement)))throw new Error(`The page has no #${n}.`);return t}function N(n,e,...t){let o=Object.assign(document.createElement(n),e);return o.append(...t),o}function Ee(n,e){n.textContent!==e&&(n.textContent=e)}var ho=n=>N("p",{},...n.split("`").map((e,t)=>t%2?N("code",{},e):e));function Bn({title:n,about:e},t){document.title=`${n} \xB7 Carom`,M("title").textContent=n,M("edited").hidden=!t,M("about").replaceChildren(...e.split(/\n\s*\n/).map(ho))}var po=/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i,fo=new Map([["1",!0],["true",!0],["0",!1],["false",!1]]);function X(n){let e=String(n);return`\u201C${e.length>40?`${e.slice(0,40)}\u2026`:e}\u201D`}var sn=n=>n.limits??[n.min??-1e9,n.max??1e9],rn=n=>typeof n.value=="number";function ke(n,e,t){let o=String(t),s=i=>({value:e.value,problem:`${n} must be ${i}, not ${X(o)}.`});if("choices"in e)return e.choices.includes(o)?{value:o}:s(`one of ${e.choices.join(", ")}`);if(!rn(e)){let i=fo.get(o);return i===void 0?s("1 or 0"):{value:i}}let[r,a]=sn(e),l=o.length<40&&po.test(o)?Number(o):NaN;return l>=r&&l<=a&&(!e.integer||Number.isInteger(l))?{value:l}:s(`a ${e.integer?"whole ":""}number from ${r} to ${a}`)}function an(n,e){let t=Object.fromEntries(Object.entries(n).map(([s,{value:r}])=>[s,r])),o=[];for(let[s,r]of Object.entries(e)){let a=Object.hasOwn(n,s)?n[s]:void 0;if(!a){o.push(`This scene has no parameter ${X(s)}.`);continue}let{value:l,problem:i}=ke(s,a,r);t[s]=l,i&&o.push(i)}return{values:t,problems:o}}var Wn=32,zn=1e3,uo=/^(?!(scene|embed|pack)$)[a-z]\w{0,31}$/i,Me=/^([a-z\d]|left|right|up|down|space|enter|shift|pointer)$/,q=n=>typeof n=="object"&&n!==null?{...n}:{},oe=(n,e)=>typeof n=="string"?n.slice(0,e):"",Ae=n=>Number.isFinite(n);function ln(n,e){let t=Object.entries(q(n));if(t.length>Wn)throw new Error(`A scene can have at most ${Wn} ${e}.`);return t}function mo(n,e){let{value:t,choices:o,limits:s}=e;if(typeof t=="boolean")return{value:t};if(typeof t=="string"&&Array.isArray(o))return{value:t,choices:ln(o,"choices").map(([,i])=>oe(i,40))};if(!Ae(t))throw new Error(`The parameter ${n} needs a value: a number, a boolean, or a string with choices.`);let r={value:t,integer:e.integer===!0};for(let i of["min","max","step"])Ae(e[i])&&(r[i]=e[i]);let[a,l]=Array.isArray(s)?s:[];return Ae(a)&&Ae(l)&&(r.limits=[a,l]),r}function yo([n,e]){if(!uo.test(n))throw new Error(`${X(n)} cannot name a parameter. Use a short word other than scene, embed and pack.`);let t=q(e),o={...mo(n,t),label:oe(t.label,60),live:t.live===!0},{problem:s}=ke(n,o,o.value);if(s)throw new Error(`The default for ${s}`);return[n,o]}function wo([n,e]){if(n==="arrows"||Me.test(n))return[n,oe(e,120)];throw new Error(`controls has no key ${X(n)}. Use arrows, pointer, or a key such as left, space or x.`)}function fe(n){let{title:e,about:t,rate:o=60,params:s,controls:r,files:a}=q(n);if(!Ae(o)||o<1||o>zn)throw new Error(`rate must be from 1 to ${zn} updates a second, not ${X(o)}.`);return{title:oe(e,100)||"Untitled",about:oe(t,4e3),rate:o,params:Object.fromEntries(ln(s,"parameters").map(yo)),controls:Object.fromEntries(ln(r,"controls").map(wo)),files:oe(a,100)}}var Dn=n=>n;var Te={held:[],pressed:[],pointer:[]},je=class{#e=new Map;#n=new Set;#t=[];get isActive(){return this.#e.size+this.#n.size>0}setKey(e,t,o="keyboard"){let s=this.#e.get(e)??new Set;if(t&&s.size===0){this.#n.add(e);let[r=400/2,a=400/2]=this.#t;e==="pointer"&&(this.#t=[r,a,r,a])}t?s.add(o):s.delete(o),s.size>0?this.#e.set(e,s):this.#e.delete(e)}releaseAll(e){for(let t of this.#e.keys())this.setKey(t,!1,e)}point(e,t){let[,,o=e,s=t]=this.#t;this.#t=[e,t,o,s]}dropTaps(){for(let e of this.#n)this.#e.has(e)||this.#n.delete(e)}sample(){let e=[...this.#n].sort();return this.#n.clear(),{held:[...new Set([...this.#e.keys(),...e])].sort(),pressed:e,pointer:this.#t}}};var ue=(n,e)=>n[0]<e||n[0]===e&&n[1]!=="input",Hn=(n,e)=>n.length===e.length&&n.every((t,o)=>t===e[o]),le=class n{constructor(e=0,t=[]){this.frames=e,this.moments=t}get hasCommands(){return this.moments.some(e=>e[1]==="command")}countDue(e){return this.moments.findLastIndex(t=>ue(t,e))+1}until(e){return new n(e,this.moments.slice(0,this.countDue(e)))}extend({held:e,pressed:t,pointer:o}){let s=this.moments.findLast(r=>r[1]==="input");(t.length>0||!Hn(e,s?.[2]??Te.held)||!Hn(o,s?.[4]??[]))&&this.moments.push([this.frames,"input",e,t,o]),this.frames++}insert(e){this.moments.splice(this.countDue(e[0]),0,e)}};var se=()=>new Error("This link is damaged, so its code and replay cannot be read."),Un=()=>new Error("This link was cut short, perhaps by a chat program. Ask for the whole link, or for a download."),cn=n=>btoa(Array.from(n,e=>String.fromCharCode(e)).join("")).replaceAll("+","-").replaceAll("/","_").replaceAll("=","");function hn(n){if(!/^[\w-]*$/.test(n)||n.length%4===1)throw se();return Uint8Array.from(atob(n.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function Gn(n){let e=new Blob([n]);if(e.size>1048576)throw new Error(`The code, files and replay come to ${e.size} bytes, more than the 1 MB that a link can hold. Download it instead.`);let t=await new Response(e.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),o=cn(new Uint8Array(t));return`1.${o.length}.${o}`}async function bo(n){let t=0,s=new ReadableStream({pull(a){t>=n.length?a.close():a.enqueue(n.subarray(t,t+=4096))}}).pipeThrough(new DecompressionStream("deflate")).getReader(),r=[];for(let a=0;a<=1048576;){let{done:l,value:i}=await s.read().catch(()=>Promise.reject(se()));if(l)return new Blob(r).text();r.push(i),a+=i.length}throw s.cancel().catch(()=>{}),new Error("This link unpacks to more than the 1 MB that a link may hold.")}async function Xn(n){if(/^\d*(\.\d*)?$/.test(n))throw Un();let[e,t,o]=/^(\d+)\.(\d+)\./.exec(n)??[];if(!e)throw se();if(Number(t)>1)throw new Error("This link was made by a newer version of the playground.");let s=n.slice(e.length,e.length+Number(o));if(s.length<Number(o))throw Un();return bo(hn(s))}var dn=1e8,Ie=n=>Number.isInteger(n)&&Number(n)>=0&&Number(n)<=dn,Yn=n=>Array.isArray(n)&&n.length<=64&&n.every(e=>typeof e=="string"&&Me.test(e)),go=n=>Array.isArray(n)&&(n.length===0||n.length===4)&&n.every(Number.isFinite);function xo(n){if(!Array.isArray(n)||!Ie(n[0]))return!1;let[,e,t,o,s]=n;if(e==="input")return Yn(t)&&Yn(o)&&go(s);if(typeof t!="string")return!1;let r=Number.isFinite(o)||typeof o=="string"||typeof o=="boolean";return e==="command"||e==="param"&&r}function vo(n){let{frames:e,moments:t}=q(n);if(!Ie(e)||!Array.isArray(t)||!t.every(xo))throw se();let o=0;for(let[s,r]of t){if(s<o)throw se();o=r==="input"?s+1:s}if(o>e)throw se();return new le(e,t)}function So(n){if(!Array.isArray(n))throw se();return n.map(q).map(({name:e,data:t})=>{if(typeof e!="string"||typeof t!="string")throw se();return{name:e,bytes:hn(t)}})}async function Eo(n){let e=await Xn(n),t;try{t=JSON.parse(e)}catch{throw se()}let{code:o,files:s,replay:r}=q(t);if(o!==void 0&&typeof o!="string")throw se();return{code:o,files:s===void 0?void 0:So(s),replay:r===void 0?void 0:vo(r)}}async function Kn(n){let{scene:e,embed:t,pack:o,...s}=Object.fromEntries(new URLSearchParams(n.replace(/^#/,""))),r={scene:e,params:s,embed:t==="1"};try{return o===void 0?r:{...r,...await Eo(o)}}catch(a){return{...r,problem:a.message}}}async function he({scene:n="",params:e,embed:t,code:o,files:s=[],replay:r}){let a=new URLSearchParams({scene:n});for(let[i,h]of Object.entries(e))a.set(i,String(typeof h=="boolean"?Number(h):h));t&&a.set("embed","1");let l=JSON.stringify({code:o,files:s.length>0?s.map(({name:i,bytes:h})=>({name:i,data:cn(h)})):void 0,replay:r&&{frames:r.frames,moments:r.moments}});return l!=="{}"&&a.set("pack",await Gn(l)),`#${a}`}var ko=150,Be=document.documentElement.dataset.link,me=n=>location.href.replace(/#.*/,"")+n,We=class{#e;#n;#t;#o;#s=-1/0;#r=0;embed=!1;constructor(e,t,o){this.#e=e,this.#n=t,this.#t=o}async follow(){if(location.hash===this.#o)return;this.#o=location.hash,this.#n();let{problem:e,...t}=await Kn(Be??location.hash);this.embed=!!t.embed,document.documentElement.classList.toggle("embed",this.embed);let o=await this.#e.follow(t);this.#t(e?[e]:o)}async write(e){if(clearTimeout(this.#r),Be!==void 0)return;let t=await he({...this.#e.link(),files:[],embed:this.embed});location.hash!==this.#o||t===this.#o||(e==="push"?history.pushState(null,"",me(t)):history.replaceState(history.state,"",me(t)),this.#o=location.hash,this.#s=performance.now())}async writeSoon(){let e=this.#s+ko-performance.now();clearTimeout(this.#r),e<=0?await this.write("replace"):this.#r=setTimeout(()=>this.#e.turn(()=>this.write("replace")),e)}};function qn(n,e,t){let o=s=>n.turn(()=>e.follow().then(s));return{open:(s,r)=>o(()=>t.open(s,r??{})),play:()=>o(()=>n.play()),pause:()=>o(()=>n.pause()),step:(s=1)=>o(()=>{if(!Ie(s)||!Ie(n.player.frame+s))throw new Error(`frames must be a whole number, and a run at most ${dn} long, not ${X(s)}.`);return n.pause(),n.step(s)}),state:()=>o(()=>n.player.state()),edit:s=>o(async()=>{if(typeof s!="string")throw new Error(`source must be a scene's code, not ${X(s)}.`);let r=await t.edit(s);return{error:r?{message:r.message,line:r.line}:null}}),link:({replay:s=!1}={})=>o(async()=>me(await he(n.link({replay:s}))))}}var pn="carom-draft:";function Ao(n){let e=0;for(let t=0;t<n.length;t++)e=Math.imul(e,31)+n.charCodeAt(t)|0;return(e>>>0).toString(36)}var Vn=(n,e)=>history.state?.draft??(e===void 0?n:`${n}:${Ao(e)}`),Zn=()=>history.state?.draft!==void 0;function Jn(n){if(Be===void 0)try{return localStorage.getItem(pn+n)??void 0}catch{return}}function Qn(n,e){try{history.state?.draft!==n&&history.replaceState({draft:n},""),e===void 0?localStorage.removeItem(pn+n):localStorage.setItem(pn+n,e)}catch{}}var Mo=["comment","string","number","keyword"],To=new RegExp([/(\/\/.*|\/\*[^]*?(?:\*\/|$))/,/('(?:\\.|[^'\\\n])*'?|"(?:\\.|[^"\\\n])*"?|`(?:\\[^]|[^`\\])*`?)/,/\b(\d[\w.]*|true|false|null)\b/,/(?<![.\w])(async|await|break|class|const|continue|default|else|export|for|from|function|if|import|let|new|of|return|throw|while)\b/].map(n=>n.source).join("|"),"g"),Io=5e4;function et(n){let e=document.createDocumentFragment(),t=0;for(let o of n.slice(0,Io).matchAll(To)){let s=`token-${Mo[o.slice(1).findIndex(Boolean)]}`;e.append(n.slice(t,o.index),N("span",{className:s},o[0])),t=o.index+o[0].length}return e.append(n.slice(t)),e}var ze=new Map,Lo=n=>new Promise((e,t)=>{let o=document.createElement("script");o.src=`dist/playground-${n}.js`,o.onload=e,o.onerror=()=>{ze.delete(n),t(new Error(`${o.src} could not be loaded.`))},document.head.append(o)});function re(n){if(!ze.has(n)){let e=self.caromParts[n]?Promise.resolve():Lo(n);ze.set(n,e.then(()=>self.caromParts[n]?.()))}return ze.get(n)}var De=class{text="";#e="";#n="";#t="";#o;#s;#r;constructor(e,t){this.#r=()=>e(this.text),M("edit").onclick=()=>t(this.#l().then(()=>this.#o?.focus())),M("run").onclick=this.#r,M("revert").onclick=()=>{this.write(this.#e),this.#r()}}get hasUnrunEdits(){return this.#o!==void 0&&this.text!==this.#n}async open(e,t,o){this.#e=t,this.#n=o,this.#t=Vn(e,o===t?void 0:o);let s=Jn(this.#t);this.text=s??o,this.#o?.open(this.text),this.#c(),this.showError(this.#s),s!==void 0&&Zn()&&await this.#l()}write(e){this.#o?.write(e),this.#a(e)}markRun(e){this.#n=e,this.#c()}showError(e){this.#s=e,this.#i(),this.#o?.markLine(this.text===this.#n?e?.line:void 0,e?.message)}#a(e){this.text=e,Qn(this.#t,e===this.#e?void 0:e),this.#c()}#i(){let e=this.text===this.#e?"":"Edited";this.#s&&(e=this.#s.line?`Failed at line ${this.#s.line}`:"Failed"),this.text!==this.#n&&(e="Draft, not run yet"),M("code-status").textContent=e}#c(){let e=this.text!==this.#e,t=this.text!==this.#n;this.#i(),M("revert").hidden=!e&&!t,M("run").hidden=!this.#o&&!t,this.#o||M("listing").replaceChildren(et(this.text))}async#l(){let{createEditor:e}=await re("editor");this.#o||(this.#o=e(M("editor"),this.text,{onChange:t=>this.#a(t),onRun:this.#r}),M("listing").hidden=M("edit").hidden=!0,M("listing").replaceChildren(),M("editor-help").hidden=!1,this.#c(),this.showError(this.#s))}};var nt=200,ye=M("logs"),we=[];function Oo(){for(ye.append(...we.map(({level:n,text:e})=>N("div",{className:`log-${n}`},e))),we=[];ye.childElementCount>nt;)ye.firstElementChild?.remove();ye.scrollTop=ye.scrollHeight}function fn(n){n.length>0&&we.length===0&&requestAnimationFrame(Oo),we=[...we,...n].slice(-nt)}function He(){we=[],ye.replaceChildren()}function tt(n){let e=M("command",HTMLInputElement),t=[],o=0;e.onkeydown=s=>{if(s.key==="Enter"&&!s.isComposing&&e.value.trim())n(e.value),o=t.push(e.value);else if(s.key==="ArrowUp"&&o>0)o--;else if(s.key==="ArrowDown"&&o<t.length)o++;else return;s.preventDefault(),e.value=t[o]??""}}var Po=64*2**20;async function ot(n){if(n.size>Po)throw new Error(`${X(n.name)} has ${n.size} bytes, more than the 64 MB that a file may be.`);return{name:n.name,bytes:new Uint8Array(await n.arrayBuffer())}}function st(n){M("files").hidden=!n,M("files-label").textContent=n}function rt(n){let e=M("chooser",HTMLInputElement);e.onchange=()=>{e.files?.length&&n(Promise.all([...e.files].map(ot))),e.value=""};let t=o=>!M("files").hidden&&o.dataTransfer?.types.includes("Files");addEventListener("dragover",o=>t(o)&&o.preventDefault()),addEventListener("drop",o=>{t(o)&&(o.preventDefault(),n(Promise.all([...o.dataTransfer?.files??[]].map(ot))))})}var Co=/^(Key.|Digit.|Arrow.+|Space|(Numpad)?Enter|Shift.+)$/,Ro=".transport button, .share *, .chip input, #params input:not([type=number])",un=n=>Co.test(n.code)&&!n.ctrlKey&&!n.metaKey&&!n.altKey;function at(n,e){let t=()=>n.focus({preventScroll:!0}),o=null;n.addEventListener("pointerdown",t),addEventListener("click",({detail:r,target:a})=>{r>0&&a instanceof Element&&a.closest(Ro)&&t()}),addEventListener("change",({target:r})=>{r instanceof HTMLSelectElement&&r===o&&t()}),addEventListener("pointerdown",({target:r})=>o=r),addEventListener("keydown",()=>o=null),n.addEventListener("blur",e),addEventListener("blur",e);let s=r=>{r.target===n&&!un(r)&&r.stopPropagation(),r.target===n&&r.metaKey&&e(),r.target===n&&un(r)&&r.preventDefault(),r.target===document.body&&r.type==="keydown"&&un(r)&&(r.preventDefault(),t(),n.dispatchEvent(new KeyboardEvent("keydown",r)))};addEventListener("keydown",s,{capture:!0}),addEventListener("keypress",s,{capture:!0})}var Ue=["paper","faint","grey","ink","blue","red","green","amber","violet","teal"];function $o(n){let e=Ue.indexOf(n);if(e>=0)return-1-e;if(/^#[\da-f]{6}$/i.test(n))return parseInt(n.slice(1),16);if(/^#[\da-f]{3}$/i.test(n))return parseInt(n.slice(1).replace(/./g,"$&$&"),16);throw new Error(`There is no colour \u201C${n}\u201D. Use #rrggbb or one of ${Ue.join(", ")}.`)}var Ge=class{#e=new Float32Array(4096);#n=0;#t=-1;begin(e,t,o){let s=$o(t);this.#o(),this.#t=this.#n,this.pair(e,0),this.pair(s,o)}add(e){this.#n===this.#e.length&&this.#s(),this.#e[this.#n++]=e}pair(e,t){this.add(e),this.add(t)}finish(){this.#o();let e=this.#e.slice(0,this.#n);return this.#n=0,e}#o(){this.#t>=0&&(this.#e[this.#t+1]=this.#n-this.#t-4),this.#t=-1}#s(){if(this.#n>=2097152)throw new Error("The scene draws too much in one frame. For many small shapes, use pen.dots.");let e=new Float32Array(this.#n*2);e.set(this.#e),this.#e=e}};var mn=new Map,yn=0,it=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function _o(n,e,t,o){n.font=t;let s=Math.ceil(o/8),r=Math.min(Math.ceil(n.measureText(e).width)+2*s,2048),a=2*Math.ceil(o*.75);Object.assign(n.canvas,{width:r,height:a}),n.font=t,n.fillText(e,s,Math.round(a/2+o*.35));let{data:l}=n.getImageData(0,0,r,a),i=new Uint8Array(r*a);for(let h=0;h<i.length;h++)i[h]=l[4*h+3];return{coverage:i,width:r,height:a,margin:s}}function lt(n,e,t,o){let s=`${t?600:400} ${e}px ${o}`,r=`${s}
${n}`,a=mn.get(r);return!a&&it&&(yn>4e6&&(mn.clear(),yn=0),a=_o(it,n,s,e),mn.set(r,a),yn+=a.coverage.length),a}var No=500,Fo=4e6,jo=200;function Sn(){let n=getComputedStyle(document.documentElement),e=t=>parseInt(n.getPropertyValue(`--${t}`).trim().slice(1),16);return{colours:Ue.map(e),paper:e("paper"),rule:e("rule"),sans:n.getPropertyValue("--sans"),mono:n.getPropertyValue("--mono")}}function ht(n,e,t){let o=n._malloc(e.length+1);if(o===0)throw new Error("There is not enough memory to draw the scene.");n.HEAPU8.set(e,o),t(o),n._free(o)}function Bo(n,e,t,o){let[s,r,a,l,i,h,...c]=e.subarray(0,206);if(!(a>=1&&a<=jo))return 0;let v=lt(String.fromCharCode(...c),a*o,i>0,h?t.mono:t.sans);if(!v)return 0;let{coverage:u,width:d,height:f,margin:x}=v,p=Math.round(s*o-x-l*(d-2*x)),g=Math.round(r*o-f/2);return Math.abs(p)+Math.abs(g)<1e5&&ht(n,u,w=>n._raster_mask(w,p,g,d,f)),u.length}function dt(n,e,t,o){let s=0,r=0,a=()=>s<=No&&r<=Fo;return n._raster_begin(t.paper,t.rule),ht(n,new Uint8Array(e.buffer,e.byteOffset,e.byteLength),l=>{for(let i=0;i+4<=e.length;){let[h,c,v]=[e[i],e[i+1],e[i+2]],u=i+4;if(!Number.isInteger(c)||c<0||u+c>e.length)break;n._raster_ink(v<0?t.colours[-1-v]??0:v,e[i+3]);let d=l+4*u;h===1?n._raster_fill(d,c):h===2?n._raster_stroke(d+8,c-2,e[u],e[u+1]):h===3?n._raster_discs(d,c):h===4?n._raster_squares(d,c):h===5?n._raster_ring(e[u],e[u+1],e[u+2],e[u+3]):h===6&&++s&&a()&&(r+=Bo(n,e.subarray(u,u+c),t,o/400)),i=u+c}}),n._stage_present(),!!n._raster_complete()&&a()}var Le=["left","right","up","down"],Wo=1200,zo={Return:"enter","Keypad Enter":"enter","Left Shift":"shift","Right Shift":"shift"};async function pt(n,e){let t=400,o=400,s=Sn(),r=new Float32Array,a=f=>Math.round(100*f*400/o)/100,l=f=>a(Math.ceil(f*o/t-1e-6)+0),{title:i}=document,c=await(await re("stage"))({canvas:n,onKey(f,x){let p=zo[f]??f.toLowerCase();Me.test(p)&&e.setKey(p,x,f)},onMouse:(f,x)=>e.point(l(f),l(x)),onFinger:(f,x)=>e.point(a(Math.round(f*o)),a(Math.round(x*o))),onButton:f=>e.setKey("pointer",f)});if(!c._stage_open())throw new Error("SDL could not open the canvas.");document.title=i,c._stage_listen(),addEventListener("mouseup",()=>e.setKey("pointer",!!c._stage_mouse_is_down())),at(n,()=>{c._stage_release_keys(),e.dropTaps()});let v=()=>dt(c,r,s,t);function u(){if(o=n.getBoundingClientRect().width||400,t=Math.max(Math.min(Math.round(o*devicePixelRatio),Wo),Math.ceil(o)),!c._stage_resize(t))throw new Error("There is not enough memory for the canvas.");v()}function d(){matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",d,{once:!0}),u()}return d(),new ResizeObserver(u).observe(n),matchMedia("(prefers-color-scheme: dark)").addEventListener("change",()=>{s=Sn(),v()}),{show(f){return r=f,v()},pollGamepad(f){let x=c._stage_gamepad();x===0?e.releaseAll("gamepad"):[...Le,...f].forEach((p,g)=>e.setKey(p,!!(x&1<<g),"gamepad"))}}}var En={left:"\u2190",right:"\u2192",up:"\u2191",down:"\u2193"},ft=n=>En[n]??n[0].toUpperCase()+n.slice(1),ut=n=>n==="arrows"?Le:[n],kn=n=>Object.keys(n).filter(e=>!["arrows","pointer",...Le].includes(e));function mt(n,e,t){let o=N("button",{className:`key-${n}`,tabIndex:-1},e);n in En&&(o.ariaLabel=n);let s=r=>{t.setKey(n,r,"touch"),o.classList.toggle("held",r)};return o.onpointerdown=r=>{r.preventDefault(),o.hasPointerCapture(r.pointerId)&&o.releasePointerCapture(r.pointerId),s(!0)},o.onpointerenter=r=>s(r.buttons>0),o.onpointerup=o.onpointerleave=o.onpointercancel=()=>s(!1),o.oncontextmenu=r=>r.preventDefault(),o}function yt(n,e){let t=Object.entries(n).map(([l,i])=>{let h=ut(l).map(c=>N("kbd",{},ft(c)));return N("li",{},N("span",{},...h),i)});M("legend").replaceChildren(...t),e.releaseAll("touch");let o=Object.keys(n).flatMap(ut),s=Le.filter(l=>o.includes(l)),r=kn(n),a=l=>n[l].length>0&&n[l].length<=8?n[l]:ft(l);M("arrows").replaceChildren(...s.map(l=>mt(l,En[l],e))),M("actions").replaceChildren(...r.map(l=>mt(l,a(l),e))),M("keypad").hidden=s.length+r.length===0}var Do=3;function ae(n){M("notice-text").textContent=n.slice(0,Do).join(" "),M("notice").hidden=n.length===0}function wt(n){M("error").textContent=n?Ne(n):"",M("error").hidden=!n}M("dismiss").onclick=()=>ae([]);var Ho=M("readouts"),Ke=[];function Uo(){let[n,e,t]=[N("dt"),N("span"),N("span",{className:"lamp",role:"img"})],o=N("div",{},n,N("dd",{},e,t));Ho.append(o),Ke.push({row:o,label:n,text:e,lamp:t})}function bt(n){for(;Ke.length<n.length;)Uo();for(let{row:e}of Ke.splice(n.length))e.remove();n.forEach(({label:e,text:t,lamp:o},s)=>{let r=Ke[s];Ee(r.label,e),Ee(r.text,t),r.lamp.hidden=o===void 0,r.lamp.ariaLabel=o?"yes":"no"}),M("readout-card").hidden=n.length===0}var ie=[{id:"zones",name:"Zones",group:"Lessons"},{id:"rectangles",name:"Rectangles",group:"Lessons"},{id:"obstacles",name:"Obstacles",group:"Lessons"},{id:"ball",name:"Ball",group:"Lessons"},{id:"dungeon",name:"Dungeon",group:"Lessons"},{id:"platformer",name:"Platformer",group:"Showcase"},{id:"billiards",name:"Billiards",group:"Showcase"},{id:"pile",name:"Pile",group:"Showcase"},{id:"shapes",name:"Shapes",group:"Showcase"},{id:"light",name:"Light",group:"Showcase"},{id:"swarm",name:"Swarm",group:"Showcase"},{id:"level",name:"Tiled and LDtk",group:"Your own"},{id:"blank",name:"Blank scene",group:"Your own"}];var An=M("scenes"),gt=new Map(ie.map(({id:n,name:e})=>[n,N("a",{href:`#scene=${n}`},e)]));for(let n of new Set(ie.map(e=>e.group))){let e=ie.filter(t=>t.group===n).map(({id:t})=>N("li",{},gt.get(t)??""));An.append(N("p",{},n),N("ul",{ariaLabel:n},...e))}function xt(n){for(let[e,t]of gt)t.ariaCurrent=e===n?"page":null,e===n&&(An.scrollLeft=t.offsetLeft-(An.clientWidth-t.offsetWidth)/2)}var Oe={zones:{source:`import * as carom from 'carom';
import { defineScene } from '../runtime/scene.js';

/** @typedef {{ x: number, y: number }} Vec */

const { halfPlane, region, polygon, math } = carom;
const SPRITE = \`
  ....###....
  ...#####...
  ..##.#.##..
  ..#######..
  #.#######.#
  ###########
  ...#.#.#...
  ..##.#.##..\`
  .trim()
  .split(/\\s+/);
const PIXEL = 24;

const show = (/** @type {number} */ value) => String(+value.toFixed(2)).replace('-', '\u2212');
/** The length and direction of the way from one handle to another. */
const between = (/** @type {Vec} */ from, /** @type {Vec} */ to) => ({
  length: Math.max(1, Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2)),
  angle: math.atan2(to.y - from.y, to.x - from.x),
});

/**
 * Each zone has handles, and makes from them a placed shape and its rule in words.
 * @type {Record<string, { handles: number[][], centred?: boolean,
 *   make: (...handles: Vec[]) => carom.Placed & {
 *     rule: string, filledIn: (pointer: Vec) => string } }>}
 */
const ZONES = {
  horizontal: {
    handles: [[200, 100]],
    make: ({ y }) => ({
      shape: halfPlane(1, y, 0, y),
      rule: \`y < \${show(y)}\`,
      filledIn: (p) => \`\${show(p.y)} < \${show(y)}\`,
    }),
  },
  vertical: {
    handles: [[200, 200]],
    make: ({ x }) => ({
      shape: halfPlane(x, 0, x, 1),
      rule: \`x < \${show(x)} (an upright line has no slope)\`,
      filledIn: (p) => \`\${show(p.x)} < \${show(x)}\`,
    }),
  },
  corner: {
    handles: [[200, 100]],
    make: ({ x, y }) => ({
      shape: region([halfPlane(x, 0, x, 1), halfPlane(0, y, 1, y)]),
      rule: \`x < \${show(x)} and y > \${show(y)}\`,
      filledIn: (p) => \`\${show(p.x)} < \${show(x)} and \${show(p.y)} > \${show(y)}\`,
    }),
  },
  slanted: {
    handles: [
      [100, 200],
      [300, 100],
    ],
    make(first, second) {
      if (first.x === second.x) return ZONES.vertical.make(first);
      const [left, right] = first.x < second.x ? [first, second] : [second, first];
      const slope = (right.y - left.y) / (right.x - left.x);
      const intercept = left.y - slope * left.x;
      const plus = \`\${intercept < 0 ? '\u2212' : '+'} \${show(Math.abs(intercept))}\`;
      return {
        shape: halfPlane(right.x, right.y, left.x, left.y),
        rule: \`y < \${show(slope)}x \${plus}\`,
        filledIn: (p) => \`\${show(p.y)} < \${show(slope)} \xD7 \${show(p.x)} \${plus}\`,
      };
    },
  },
  tilted: {
    handles: [
      [200, 200],
      [304, 122],
      [236, 248],
    ],
    centred: true,
    make(centre, end, side) {
      const { length: w, angle } = between(centre, end);
      const h = between(centre, side).length;
      const sides = [
        halfPlane(-w, -h, w, -h),
        halfPlane(w, -h, w, h),
        halfPlane(w, h, -w, h),
        halfPlane(-w, h, -w, -h),
      ];
      const placed = { shape: region(sides), ...centre, angle };
      return {
        ...placed,
        rule: \`|u| < \${show(w)} and |v| < \${show(h)}, along its own axes\`,
        filledIn(p) {
          const { x: u, y: v } = carom.toLocal(placed, p.x, p.y);
          return \`|\${show(u)}| < \${show(w)} and |\${show(v)}| < \${show(h)}\`;
        },
      };
    },
  },
  circle: {
    handles: [
      [200, 100],
      [300, 100],
    ],
    centred: true,
    make(centre, rim) {
      const radius = between(centre, rim).length;
      /** @type {(x: string, y: string) => string} */
      const rule = (x, y) =>
        \`(\${x} \u2212 \${show(centre.x)})\xB2 + (\${y} \u2212 \${show(centre.y)})\xB2 \u2264 \${show(radius)}\xB2\`;
      return {
        shape: carom.circle(radius),
        ...centre,
        rule: rule('x', 'y'),
        filledIn: (p) => rule(show(p.x), show(p.y)),
      };
    },
  },
  ellipse: {
    handles: [
      [200, 200],
      [320, 290],
      [236, 152],
    ],
    centred: true,
    make(centre, end, side) {
      const { length: a, angle } = between(centre, end);
      const b = between(centre, side).length;
      const placed = { shape: carom.ellipse(a, b), ...centre, angle };
      return {
        ...placed,
        rule: \`(u / \${show(a)})\xB2 + (v / \${show(b)})\xB2 < 1, along its own axes\`,
        filledIn(p) {
          const { x: u, y: v } = carom.toLocal(placed, p.x, p.y);
          return \`(\${show(u)} / \${show(a)})\xB2 + (\${show(v)} / \${show(b)})\xB2 < 1\`;
        },
      };
    },
  },
  curve: {
    handles: [
      [200, 120],
      [300, 220],
    ],
    centred: true,
    make(top, other) {
      const bend = (other.y - top.y) / Math.max(400, (other.x - top.x) ** 2);
      const at = (/** @type {number} */ x) => ({ x, y: top.y + bend * (x - top.x) ** 2 });
      const points = carom.curve((t) => at(420 * t - 10), { tolerance: 0.01 });
      /** @type {(x: string, y: string) => string} */
      const rule = (x, y) =>
        \`\${y} > \${+bend.toPrecision(2)} \xD7 (\${x} \u2212 \${show(top.x)})\xB2 + \${show(top.y)}\`;
      return {
        shape: polygon([...points, { x: 410, y: 1e6 }, { x: -10, y: 1e6 }]),
        rule: rule('x', 'y'),
        filledIn: (p) => rule(show(p.x), show(p.y)),
      };
    },
  },
  polygon: {
    handles: [
      [70, 80],
      [200, 160],
      [330, 70],
      [310, 320],
      [200, 250],
      [90, 330],
    ],
    make(...corners) {
      const shape = polygon(corners);
      return {
        shape,
        rule: 'signed distance to the outline < 0',
        filledIn: (p) =>
          \`\${show(carom.distance({ shape: carom.point(), ...p }, shape))} < 0\`,
      };
    },
  },
  sprite: {
    handles: [[68, 104]],
    make(corner) {
      const data = [...SPRITE.join('')].flatMap((dot) => [
        0,
        0,
        0,
        dot === '#' ? 255 : 0,
      ]);
      const shape = carom.pixels({
        width: SPRITE[0].length,
        height: SPRITE.length,
        data,
      });
      return {
        shape,
        ...corner,
        scale: PIXEL,
        rule: 'the alpha of the pixel \u2265 128',
        filledIn(p) {
          const column = Math.floor((p.x - corner.x) / PIXEL);
          const row = Math.floor((p.y - corner.y) / PIXEL);
          return \`pixel (\${column}, \${row}): \${SPRITE[row]?.[column] === '#' ? 255 : 0} \u2265 128\`;
        },
      };
    },
  },
};

export default defineScene({
  title: 'Is the pointer in the shape?',
  about: \`Every zone is an inequality: put the pointer's x and y into it,
    and see whether it holds. One line splits the plane in two, and
    several together fence in a corner or a rectangle.

    A strict \\\`<\\\` leaves the edge out, which is \\\`distance < 0\\\`. The
    circle's \\\`\u2264\\\` takes the edge in, which is \\\`containsPoint\\\`.\`,
  params: { zone: { value: 'slanted', choices: Object.keys(ZONES) } },
  controls: { pointer: 'Point at the zone, or drag a handle' },

  setup({ params }) {
    const { make, centred, handles: starts } = ZONES[params.zone];
    const handles = starts.map(([x, y]) => ({ x, y }));
    let zone = make(...handles);
    let pointer = { x: 200, y: 200 };

    const isInside = () =>
      params.zone === 'circle' || params.zone === 'sprite'
        ? carom.containsPoint(zone, pointer.x, pointer.y)
        : carom.distance({ shape: carom.point(), ...pointer }, zone) < 0;

    return {
      update(input) {
        pointer = { x: input.pointer.x, y: input.pointer.y };
        const before = handles.map((handle) => ({ ...handle }));
        const dragged = input.drag(handles);
        if (!dragged) return;
        // The centre takes the other handles with it.
        for (const handle of centred && dragged === handles[0] ? handles.slice(1) : []) {
          handle.x += dragged.x - before[0].x;
          handle.y += dragged.y - before[0].y;
        }
        try {
          zone = make(...handles);
        } catch (error) {
          if (!(error instanceof carom.CaromError)) throw error;
          // Such as an outline that would cross itself: the handle stays where it was.
          handles.forEach((handle, i) => Object.assign(handle, before[i]));
        }
      },

      draw(pen) {
        const colour = isInside() ? 'green' : 'blue';
        pen.shape(zone, {
          stroke: colour,
          width: 2,
          fill: colour,
          fillAlpha: isInside() ? 0.4 : 0.1,
        });
        for (const { x, y } of handles) pen.handle(x, y, colour);
        pen.line(0, pointer.y, pointer.x, pointer.y, {
          stroke: 'grey',
          dash: 3,
          width: 1,
        });
        pen.line(pointer.x, 0, pointer.x, pointer.y, {
          stroke: 'grey',
          dash: 3,
          width: 1,
        });
        pen.circle(pointer.x, pointer.y, 3, { fill: 'ink' });
      },

      state: () => ({ inside: isInside(), ...pointer }),
      readouts: () => ({
        Pointer: \`x = \${show(pointer.x)}, y = \${show(pointer.y)}\`,
        Rule: zone.rule,
        Inside: { text: zone.filledIn(pointer), on: isInside() },
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t]=n("carom",["*"],1),[o]=n("../runtime/scene.js",["defineScene"],2),{halfPlane:s,region:r,polygon:a,math:l}=t,i=`
  ....###....
  ...#####...
  ..##.#.##..
  ..#######..
  #.#######.#
  ###########
  ...#.#.#...
  ..##.#.##..`.trim().split(/\s+/),h=24,c=d=>String(+d.toFixed(2)).replace("-","\u2212"),v=(d,f)=>({length:Math.max(1,Math.sqrt((f.x-d.x)**2+(f.y-d.y)**2)),angle:l.atan2(f.y-d.y,f.x-d.x)}),u={horizontal:{handles:[[200,100]],make:({y:d})=>({shape:s(1,d,0,d),rule:`y < ${c(d)}`,filledIn:f=>`${c(f.y)} < ${c(d)}`})},vertical:{handles:[[200,200]],make:({x:d})=>({shape:s(d,0,d,1),rule:`x < ${c(d)} (an upright line has no slope)`,filledIn:f=>`${c(f.x)} < ${c(d)}`})},corner:{handles:[[200,100]],make:({x:d,y:f})=>({shape:r([s(d,0,d,1),s(0,f,1,f)]),rule:`x < ${c(d)} and y > ${c(f)}`,filledIn:x=>`${c(x.x)} < ${c(d)} and ${c(x.y)} > ${c(f)}`})},slanted:{handles:[[100,200],[300,100]],make(d,f){if(d.x===f.x)return u.vertical.make(d);let[x,p]=d.x<f.x?[d,f]:[f,d],g=(p.y-x.y)/(p.x-x.x),w=x.y-g*x.x,S=`${w<0?"\u2212":"+"} ${c(Math.abs(w))}`;return{shape:s(p.x,p.y,x.x,x.y),rule:`y < ${c(g)}x ${S}`,filledIn:R=>`${c(R.y)} < ${c(g)} \xD7 ${c(R.x)} ${S}`}}},tilted:{handles:[[200,200],[304,122],[236,248]],centred:!0,make(d,f,x){let{length:p,angle:g}=v(d,f),w=v(d,x).length,S=[s(-p,-w,p,-w),s(p,-w,p,w),s(p,w,-p,w),s(-p,w,-p,-w)],R={shape:r(S),...d,angle:g};return{...R,rule:`|u| < ${c(p)} and |v| < ${c(w)}, along its own axes`,filledIn(I){let{x:b,y:T}=t.toLocal(R,I.x,I.y);return`|${c(b)}| < ${c(p)} and |${c(T)}| < ${c(w)}`}}}},circle:{handles:[[200,100],[300,100]],centred:!0,make(d,f){let x=v(d,f).length,p=(g,w)=>`(${g} \u2212 ${c(d.x)})\xB2 + (${w} \u2212 ${c(d.y)})\xB2 \u2264 ${c(x)}\xB2`;return{shape:t.circle(x),...d,rule:p("x","y"),filledIn:g=>p(c(g.x),c(g.y))}}},ellipse:{handles:[[200,200],[320,290],[236,152]],centred:!0,make(d,f,x){let{length:p,angle:g}=v(d,f),w=v(d,x).length,S={shape:t.ellipse(p,w),...d,angle:g};return{...S,rule:`(u / ${c(p)})\xB2 + (v / ${c(w)})\xB2 < 1, along its own axes`,filledIn(R){let{x:I,y:b}=t.toLocal(S,R.x,R.y);return`(${c(I)} / ${c(p)})\xB2 + (${c(b)} / ${c(w)})\xB2 < 1`}}}},curve:{handles:[[200,120],[300,220]],centred:!0,make(d,f){let x=(f.y-d.y)/Math.max(400,(f.x-d.x)**2),p=S=>({x:S,y:d.y+x*(S-d.x)**2}),g=t.curve(S=>p(420*S-10),{tolerance:.01}),w=(S,R)=>`${R} > ${+x.toPrecision(2)} \xD7 (${S} \u2212 ${c(d.x)})\xB2 + ${c(d.y)}`;return{shape:a([...g,{x:410,y:1e6},{x:-10,y:1e6}]),rule:w("x","y"),filledIn:S=>w(c(S.x),c(S.y))}}},polygon:{handles:[[70,80],[200,160],[330,70],[310,320],[200,250],[90,330]],make(...d){let f=a(d);return{shape:f,rule:"signed distance to the outline < 0",filledIn:x=>`${c(t.distance({shape:t.point(),...x},f))} < 0`}}},sprite:{handles:[[68,104]],make(d){let f=[...i.join("")].flatMap(p=>[0,0,0,p==="#"?255:0]);return{shape:t.pixels({width:i[0].length,height:i.length,data:f}),...d,scale:h,rule:"the alpha of the pixel \u2265 128",filledIn(p){let g=Math.floor((p.x-d.x)/h),w=Math.floor((p.y-d.y)/h);return`pixel (${g}, ${w}): ${i[w]?.[g]==="#"?255:0} \u2265 128`}}}}};return e=o({title:"Is the pointer in the shape?",about:"Every zone is an inequality: put the pointer's x and y into it,\n    and see whether it holds. One line splits the plane in two, and\n    several together fence in a corner or a rectangle.\n\n    A strict `<` leaves the edge out, which is `distance < 0`. The\n    circle's `\u2264` takes the edge in, which is `containsPoint`.",params:{zone:{value:"slanted",choices:Object.keys(u)}},controls:{pointer:"Point at the zone, or drag a handle"},setup({params:d}){let{make:f,centred:x,handles:p}=u[d.zone],g=p.map(([I,b])=>({x:I,y:b})),w=f(...g),S={x:200,y:200},R=()=>d.zone==="circle"||d.zone==="sprite"?t.containsPoint(w,S.x,S.y):t.distance({shape:t.point(),...S},w)<0;return{update(I){S={x:I.pointer.x,y:I.pointer.y};let b=g.map(m=>({...m})),T=I.drag(g);if(T){for(let m of x&&T===g[0]?g.slice(1):[])m.x+=T.x-b[0].x,m.y+=T.y-b[0].y;try{w=f(...g)}catch(m){if(!(m instanceof t.CaromError))throw m;g.forEach((O,F)=>Object.assign(O,b[F]))}}},draw(I){let b=R()?"green":"blue";I.shape(w,{stroke:b,width:2,fill:b,fillAlpha:R()?.4:.1});for(let{x:T,y:m}of g)I.handle(T,m,b);I.line(0,S.y,S.x,S.y,{stroke:"grey",dash:3,width:1}),I.line(S.x,0,S.x,S.y,{stroke:"grey",dash:3,width:1}),I.circle(S.x,S.y,3,{fill:"ink"})},state:()=>({inside:R(),...S}),readouts:()=>({Pointer:`x = ${c(S.x)}, y = ${c(S.y)}`,Rule:w.rule,Inside:{text:w.filledIn(S),on:R()}})}}}),e})},rectangles:{source:`import { bounds, overlaps, rect } from 'carom';
import { defineScene } from '../runtime/scene.js';

const SPEED = 100;
const RATE = 60;

const show = (/** @type {number} */ value) => +value.toFixed(1);

export default defineScene({
  title: 'The four conditions',
  about: \`Two upright rectangles collide when four things are true at
    once: two across, and two up and down. If even one lamp is off,
    there is a gap on that side.

    The comparisons are strict, so rectangles that only touch do not
    collide. \\\`overlaps(a, b)\\\` asks all four for you.\`,
  rate: RATE,
  controls: { pointer: 'Drag either rectangle' },

  setup() {
    const a = { shape: rect(0, 0, 100, 100), x: 10, y: 100 };
    const b = { shape: rect(0, 0, 150, 120), x: 250, y: 120 };
    // Counting frames, where adding 100 / 60 each time would gather rounding errors.
    let start = a.x;
    let frames = 0;

    return {
      expose: { a, b },

      update(input) {
        if (input.drag([a, b]) === a) [start, frames] = [a.x, 0];
        else a.x = start + (++frames * SPEED) / RATE;
        if (a.x > 400) [a.x, start, frames] = [-100, -100, 0];
      },

      draw(pen) {
        const fillAlpha = overlaps(a, b) ? 0.45 : 0;
        pen.shape(a, { stroke: 'blue', width: 2, fill: 'blue', fillAlpha });
        pen.shape(b, { stroke: 'red', width: 2, fill: 'red', fillAlpha });
        pen.text('A', a.x + 10, a.y + 16, { colour: 'blue', size: 18, bold: true });
        pen.text('B', b.x + 128, b.y + 104, { colour: 'red', size: 18, bold: true });
      },

      state: () => ({ x: a.x, colliding: overlaps(a, b) }),

      readouts() {
        const [A, B] = [bounds(a), bounds(b)];
        /** @type {(low: number, high: number) => { text: string, on: boolean }} */
        const less = (low, high) => ({
          text: \`\${show(low)} < \${show(high)}\`,
          on: low < high,
        });
        /** @type {typeof less} */
        const more = (high, low) => ({
          text: \`\${show(high)} > \${show(low)}\`,
          on: high > low,
        });
        return {
          "A's right is past B's left": more(A.right, B.left),
          "A's left is before B's right": less(A.left, B.right),
          "A's bottom is below B's top": more(A.bottom, B.top),
          "A's top is above B's bottom": less(A.top, B.bottom),
          Colliding: overlaps(a, b),
        };
      },
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["bounds","overlaps","rect"],1),[r]=n("../runtime/scene.js",["defineScene"],2),a=100,l=60,i=h=>+h.toFixed(1);return e=r({title:"The four conditions",about:`Two upright rectangles collide when four things are true at
    once: two across, and two up and down. If even one lamp is off,
    there is a gap on that side.

    The comparisons are strict, so rectangles that only touch do not
    collide. \`overlaps(a, b)\` asks all four for you.`,rate:l,controls:{pointer:"Drag either rectangle"},setup(){let h={shape:s(0,0,100,100),x:10,y:100},c={shape:s(0,0,150,120),x:250,y:120},v=h.x,u=0;return{expose:{a:h,b:c},update(d){d.drag([h,c])===h?[v,u]=[h.x,0]:h.x=v+ ++u*a/l,h.x>400&&([h.x,v,u]=[-100,-100,0])},draw(d){let f=o(h,c)?.45:0;d.shape(h,{stroke:"blue",width:2,fill:"blue",fillAlpha:f}),d.shape(c,{stroke:"red",width:2,fill:"red",fillAlpha:f}),d.text("A",h.x+10,h.y+16,{colour:"blue",size:18,bold:!0}),d.text("B",c.x+128,c.y+104,{colour:"red",size:18,bold:!0})},state:()=>({x:h.x,colliding:o(h,c)}),readouts(){let[d,f]=[t(h),t(c)],x=(g,w)=>({text:`${i(g)} < ${i(w)}`,on:g<w}),p=(g,w)=>({text:`${i(g)} > ${i(w)}`,on:g>w});return{"A's right is past B's left":p(d.right,f.left),"A's left is before B's right":x(d.left,f.right),"A's bottom is below B's top":p(d.bottom,f.top),"A's top is above B's bottom":x(d.top,f.bottom),Colliding:o(h,c)}}}}}),e})},obstacles:{source:`import {
  World,
  bounds,
  boundsOverlap,
  box,
  circle,
  containsPoint,
  overlaps,
} from 'carom';
import { point, polygon, rect, toGlobal } from 'carom';
import { defineScene } from '../runtime/scene.js';

/** @import { Body } from 'carom' */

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
    flush, and spends the rest along the surface.\`,
  rate: 24,
  params: {
    method: {
      value: 'bounds',
      choices: ['bounds', 'distance', 'centre', 'corners', 'exact', 'slide'],
    },
    x: { value: 100, min: 0, max: 400, step: 1, label: 'Start x' },
    y: { value: 100, min: 0, max: 400, step: 1, label: 'Start y' },
    angle: { value: 0, min: -1.6, max: 1.6, step: 0.05, limits: [-360, 360] },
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

      update(input) {
        input.drag([hero]);
        const from = { x: hero.x, y: hero.y };
        const to = {
          x: keptIn(hero.x + STEP * input.x),
          y: keptIn(hero.y + STEP * input.y),
        };
        if (method === 'slide') {
          blocked = hero.move(to.x - from.x, to.y - from.y).hits.length > 0;
          return;
        }
        Object.assign(hero, to);
        blocked = obstacles.some(collides);
        if (blocked) Object.assign(hero, from);
      },

      draw(pen) {
        const tested = /** @type {const} */ ({ stroke: 'amber', width: 2 });
        const isExact = method === 'exact' || method === 'slide';
        const usesBounds = method === 'bounds' || method === 'distance';
        for (const body of [...obstacles, hero]) {
          pen.shape(body, body !== hero ? 'grey' : blocked ? 'red' : 'blue');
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
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,l,i]=n("carom",["World","bounds","boundsOverlap","box","circle","containsPoint","overlaps"],1),[h,c,v,u]=n("carom",["point","polygon","rect","toGlobal"],10),[d]=n("../runtime/scene.js",["defineScene"],11),f=2,x={bounds:"Bounding boxes stop it short of round things.",distance:"Near the disc, the box is taken as a circle.",centre:"Only its centre is tested, so it sinks in.",corners:"A spike can slip between the corners.",exact:"Right, but it sticks and leaves a gap.",slide:"Flush and smooth."};return e=d({title:"A box among obstacles",about:`The simplest way to stop at a wall is to take a step, test for
    a collision, and undo the step if there is one. Each method here
    tests something else, drawn in amber, and is wrong in its own way.

    \`slide\` does not undo. \`body.move\` sweeps the whole step, stops
    flush, and spends the rest along the surface.`,rate:24,params:{method:{value:"bounds",choices:["bounds","distance","centre","corners","exact","slide"]},x:{value:100,min:0,max:400,step:1,label:"Start x"},y:{value:100,min:0,max:400,step:1,label:"Start y"},angle:{value:0,min:-1.6,max:1.6,step:.05,limits:[-360,360]},whole:{value:!1,label:"Keep the whole box in",live:!0}},controls:{arrows:"Move the box",pointer:"Drag it"},setup({params:{method:p,x:g,y:w,angle:S},params:R}){let I=new t,b=I.add(a(37.5),{x:200,y:200}),T=[b,I.add(v(50,280,90,50)),I.add(c([300,30,365,30,365,120,300,120,300,105,335,105,335,80,245,75,335,70,335,45,300,45]))],m=I.add(r(20,20),{x:g,y:w,angle:S}),O=[-10,10].flatMap(P=>[-10,10].map(_=>I.add(h(),{parent:m,x:P,y:_}))),F=()=>({shape:a(10),x:m.x,y:m.y}),j=()=>(p==="centre"?[m]:O).map(P=>u(P,0,0)),B=!1;function k(P){return p==="exact"?i(m,P):p==="centre"||p==="corners"?j().some(({x:_,y:W})=>l(P,_,W)):p==="distance"&&P===b?i(F(),b):s(m,P)}function H(P){let _=R.whole?o(m).right-m.x:0;return Math.min(Math.max(P,_),400-_)}return{world:I,expose:{hero:m,disc:b},update(P){P.drag([m]);let _={x:m.x,y:m.y},W={x:H(m.x+f*P.x),y:H(m.y+f*P.y)};if(p==="slide"){B=m.move(W.x-_.x,W.y-_.y).hits.length>0;return}Object.assign(m,W),B=T.some(k),B&&Object.assign(m,_)},draw(P){let _={stroke:"amber",width:2},W=p==="exact"||p==="slide",A=p==="bounds"||p==="distance";for(let y of[...T,m])if(P.shape(y,y!==m?"grey":B?"red":"blue"),W||(A?p==="distance"&&y===b:y!==m))P.shape(y,_);else if(A){let{left:L,top:$,right:C,bottom:U}=o(y);P.rect(L,$,C-L,U-$,{..._,dash:4})}if(p==="distance"&&P.shape(F(),_),!W&&!A)for(let{x:y,y:L}of j())P.circle(y,L,2.5,{fill:"amber"});P.text(x[p],200,380,{colour:"grey",align:"centre"})},state:()=>({x:m.x,y:m.y,blocked:B})}}}),e})},ball:{source:`import { World, circle, math } from 'carom';
import { defineScene } from '../runtime/scene.js';

const PUSH = 0.5;
const TRAIL = 40;

export default defineScene({
  title: 'Gravity and bounce',
  about: \`Three sums a frame make a ball fall. Gravity and your push
    are added to its velocity, friction shrinks the velocity a little,
    and the velocity is added to its position.

    A ball that ends up past a wall is put back against it, and that
    part of its velocity is reversed. One \\\`world.step\\\` does all of
    this. Try a gravity below zero.\`,
  params: {
    gravity: { value: 0.5, min: -1, max: 2, step: 0.05, limits: [-100, 100], live: true },
    friction: {
      value: 0.98,
      min: 0.8,
      max: 1,
      step: 0.005,
      limits: [0.001, 1],
      live: true,
    },
    bounce: { value: 1, min: 0, max: 1, step: 0.05, live: true },
  },
  controls: { arrows: 'Push the ball; Up also turns gravity off' },

  setup({ params }) {
    const world = new World({
      gravity: { x: 0, y: 1 },
      bounds: { left: 0, top: 0, right: 400, bottom: 400 },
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
        ball.ax = PUSH * input.x;
        ball.ay = PUSH * input.y;
        ball.gravityScale = input.held('up') ? 0 : params.gravity;
        ball.drag = Math.abs(math.log(params.friction));
        ball.bounce = params.bounce;
        world.step(1);

        trail.push({ x: ball.x, y: ball.y });
        if (trail.length > TRAIL) trail.shift();
      },

      draw(pen) {
        trail.forEach(({ x, y }, i) => {
          pen.circle(x, y, 2, { fill: 'blue', alpha: i / trail.length / 2 });
        });
        pen.shape(ball, { stroke: 'blue', width: 2, fill: 'blue', fillAlpha: 0.25 });
        const { x, y, vx, vy } = ball;
        pen.arrow(x, y, x + 8 * vx, y + 8 * vy, { stroke: 'amber', width: 2.5 });
      },

      state: () => ({ x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["World","circle","math"],1),[r]=n("../runtime/scene.js",["defineScene"],2),a=.5,l=40;return e=r({title:"Gravity and bounce",about:`Three sums a frame make a ball fall. Gravity and your push
    are added to its velocity, friction shrinks the velocity a little,
    and the velocity is added to its position.

    A ball that ends up past a wall is put back against it, and that
    part of its velocity is reversed. One \`world.step\` does all of
    this. Try a gravity below zero.`,params:{gravity:{value:.5,min:-1,max:2,step:.05,limits:[-100,100],live:!0},friction:{value:.98,min:.8,max:1,step:.005,limits:[.001,1],live:!0},bounce:{value:1,min:0,max:1,step:.05,live:!0}},controls:{arrows:"Push the ball; Up also turns gravity off"},setup({params:i}){let h=new t({gravity:{x:0,y:1},bounds:{left:0,top:0,right:400,bottom:400}}),c=h.add(o(25),{x:200,y:200,dynamic:!0,canSleep:!1}),v=[{x:c.x,y:c.y}];return{world:h,expose:{ball:c},update(u){c.ax=a*u.x,c.ay=a*u.y,c.gravityScale=u.held("up")?0:i.gravity,c.drag=Math.abs(s.log(i.friction)),c.bounce=i.bounce,h.step(1),v.push({x:c.x,y:c.y}),v.length>l&&v.shift()},draw(u){v.forEach(({x:g,y:w},S)=>{u.circle(g,w,2,{fill:"blue",alpha:S/v.length/2})}),u.shape(c,{stroke:"blue",width:2,fill:"blue",fillAlpha:.25});let{x:d,y:f,vx:x,vy:p}=c;u.arrow(d,f,d+8*x,f+8*p,{stroke:"amber",width:2.5})},state:()=>({x:c.x,y:c.y,vx:c.vx,vy:c.vy})}}}),e})},dungeon:{source:`import { World, bounds, circle, reachBox, rect, tilemap } from 'carom';
import { defineScene } from '../runtime/scene.js';

/** @import { Body } from 'carom' */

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
const TIMES = { swing: 10, heroSafe: 80, monsterSafe: 20, knockBack: 4, dying: 24 };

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

    /** Hurts the living monsters in a box, and gives how many they were. */
    function strike(/** @type {import('carom').Placeable} */ box) {
      const struck = world
        .query(box, { layers: 'monster' })
        .filter(({ life }) => life > 0);
      for (const monster of struck) {
        monster.hurt(1, { invincibleFor: TIMES.monsterSafe });
        monster.knockBack(10 * WAYS[facing][0], 10 * WAYS[facing][1], TIMES.knockBack);
        if (monster.life <= 0) monsters.set(monster, { way: [0, 0], timer: TIMES.dying });
      }
      return struck.length;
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
        if (blade) strike(blade);
        if (strike(hero) > 0) hero.hurt(1, { invincibleFor: TIMES.heroSafe });
        if (hero.life <= 0) Object.assign(hero, START);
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
        if (monsters.size === 0)
          pen.text('You win! Press Enter to play again.', 375, 26, {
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
        Monsters: monsters.size,
        Invincible: { text: \`\${hero.invincibleFor} frames\`, on: hero.invincible },
        Sword: swingLeft > 0,
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,l]=n("carom",["World","bounds","circle","reachBox","rect","tilemap"],1),[i]=n("../runtime/scene.js",["defineScene"],2),h=25,c=["################","################","#..............#","#..............#","#..##......##..#","#..#........#..#","#..............#","#......##......#","#......##......#","#..............#","#..............#","#..#........#..#","#..##......##..#","#..............#","#..............#","################"],v={up:[0,-1],down:[0,1],left:[-1,0],right:[1,0]},u=Object.keys(v),d=a(0,0,20,20),f={x:190,y:340,life:3},x=5,p={swing:10,heroSafe:80,monsterSafe:20,knockBack:4,dying:24};return e=i({title:"Hero, sword and monsters",about:"A game is a few boxes and a few timers. The sword is a box of\n    its own, from `reachBox`, that exists only during a swing and\n    hurts only monsters. Walking into a monster hurts you both.\n\n    `hurt` does nothing while a body is invincible, `knockBack` never\n    goes through a wall, and a bullet is swept, so it hits at any speed.",params:{seed:{value:1,integer:!0},bulletSpeed:{value:8,min:1,max:400,step:1,limits:[.1,1e6],label:"Bullet speed",live:!0},boxes:{value:!1,label:"Show hit boxes",live:!0}},controls:{arrows:"Walk",space:"Sword",x:"Shoot",enter:"Restart"},setup({params:g,seeded:w}){let S=w(g.seed),R=y=>Math.floor(S()*y),I=new t,b=[...c.join("")].map(y=>+(y==="#")),T=I.add(l({columns:16,tileWidth:h,tileHeight:h,cells:b}),{layer:"wall"}),m=I.add(d,{...f,layer:"hero",collidesWith:["wall"]}),O="up",F=0,j=new Map,B=[],k=()=>F>0?r(m,O,{reach:28,spread:10}):null;function H(y){j.delete(y),y.remove()}function P(){for(let y of j.keys())H(y);for(Object.assign(m,f),B=[];j.size<x;){let y={x:h*R(16)+2,y:h*R(10)+2};if(I.query({shape:d,...y}).length>0)continue;let L=I.add(d,{...y,life:3,layer:"monster"});j.set(L,{way:v.down,timer:0})}}function _(){for(let[y,L]of j)if(L.timer--,y.life<=0)L.timer<=0&&H(y);else if(y.knockedBackFor===0){L.timer<=0&&Object.assign(L,{way:v[u[R(4)]],timer:40+R(80)});let[$,C]=L.way;y.move($,C,{response:"stop"}).hits.length>0&&(L.way=[-$,-C])}}function W(y){let L=I.query(y,{layers:"monster"}).filter(({life:$})=>$>0);for(let $ of L)$.hurt(1,{invincibleFor:p.monsterSafe}),$.knockBack(10*v[O][0],10*v[O][1],p.knockBack),$.life<=0&&j.set($,{way:[0,0],timer:p.dying});return L.length}function A(){B=B.filter(y=>{let[L,$]=y.way.map(U=>U*g.bulletSpeed),C=I.sweep(y,L,$,{except:m});return C?.body&&j.has(C.body)&&H(C.body),y.x+=L,y.y+=$,!C})}return P(),{world:I,expose:{hero:m},update(y){y.pressed("enter")&&P(),F>0&&F--;let L=u.find(C=>y.pressed(C));(L||!y.held(O))&&(O=L??u.find(C=>y.held(C))??O),m.move(2*y.x,2*y.y),y.pressed("space")&&F===0&&(F=p.swing),y.pressed("x")&&B.push({shape:s(3),x:m.x+10,y:m.y+10,way:v[O]}),_(),A();let $=k();$&&W($),W(m)>0&&m.hurt(1,{invincibleFor:p.heroSafe}),m.life<=0&&Object.assign(m,f),I.step(1)},draw(y){let L=({x:C,y:U,life:Y,invincibleFor:E},z,[K,ee])=>{let ne=Y<=0||E%8>=4?.25:1;y.circle(C+10,U+10,10,{fill:z,alpha:ne}),z==="red"&&y.rect(C,U+10,20,10,{fill:z,alpha:ne**4});for(let te of[-4,4])y.circle(C+10+te+2*K,U+9+3*ee,2.2,{fill:"paper"})};y.shape(T,{stroke:"grey",fill:"grey",fillAlpha:.3});for(let[C,{way:U}]of j){L(C,"red",U);for(let Y=0;Y<C.life;Y++)y.rect(C.x+7*Y,C.y-5,6,2,{fill:"red"})}L(m,"blue",v[O]);for(let C of B)y.shape(C,{fill:"amber"});let $=k();if($){let[C,U]=v[O],[Y,E,z]=[m.x+10,m.y+10,40*(F/p.swing)-22];y.shape($,{fill:"amber",alpha:.15}),y.line(Y+10*C,E+10*U,Y+37*C+z*U,E+37*U-z*C,{stroke:"amber",width:4})}if(g.boxes)for(let C of[m,...j.keys(),...B,...$?[$]:[]])y.shape(C,{stroke:"green",width:1.5});for(let C=0;C<f.life;C++){let[U,Y]=[40+28*C,{fill:C<m.life?"red":"paper"}];for(let E of[-5,5])y.circle(U+E,21,5.6,Y);y.polygon([U-9.6,24.2,U,20,U+9.6,24.2,U,35],Y)}j.size===0&&y.text("You win! Press Enter to play again.",375,26,{align:"right",bold:!0})},state(){let y=k();return{hero:{x:m.x,y:m.y,width:20,height:20,life:m.life,facing:O,invincible:m.invincible},monsters:[...j.keys()].map(({x:L,y:$,life:C})=>({x:L,y:$,life:C})),sword:y&&o(y),won:j.size===0}},readouts:()=>({Hearts:m.life,Monsters:j.size,Invincible:{text:`${m.invincibleFor} frames`,on:m.invincible},Sword:F>0})}}}),e})},platformer:{source:`import { World, box, capsule, circle, math, polygon, rect, tilemap } from 'carom';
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
      if (b !== hero) return;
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
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,l,i,h]=n("carom",["World","box","capsule","circle","math","polygon","rect","tilemap"],1),[c]=n("../runtime/scene.js",["defineScene"],2),v=String.raw`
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
`),u=20,d=[{x:970,y:166,width:60,height:12,dx:180,dy:0,frames:300},{x:1390,y:150,width:40,height:60,dx:0,dy:60,frames:120},{x:1510,y:150,width:40,height:60,dx:0,dy:60,frames:90},{x:1630,y:248,width:60,height:8,dx:0,dy:-164,frames:280,oneWay:!0}],f=.4,x=.3,p=9,g=6,w=".#/\\_-",S={2:{shape:l([0,u,u,0,u,u])},3:{shape:l([0,0,u,u,0,u])},4:{shape:i(0,u/2,u,u/2)},5:{shape:i(0,0,u,5),oneWay:!0}},R=l([-1,10,-1,-22,14,-16,1,-10,1,10]),I={o:{shape:r(5),sensor:!0},C:{shape:i(-15,-20,30,30),pushable:!0,platformer:!0},"^":{shape:l([-10,10,-5,-2,0,9,5,-2,10,10]),sensor:!0},"!":{shape:R,sensor:!0},F:{shape:R,sensor:!0}},b={hero:"blue",machine:"violet",o:"amber",C:"amber","^":"red","!":"grey",F:"green"};function T(m){let O=[...v.join("")],F=v[0].length,j=O.map(B=>Math.max(w.indexOf(B),0));return m.add(h({columns:F,tileWidth:u,tileHeight:u,cells:j,tiles:S})),O.flatMap((B,k)=>{if(!(B in I))return[];let{shape:H,...P}=I[B],[_,W]=[(k%F+.5)*u,(Math.floor(k/F)+.5)*u];return m.add(H,{...P,x:_,y:W,data:B})})}return e=c({title:"Platformer",about:"Gather the coins and reach the green flag. Hold Space for a higher jump.\n\n    The hero is a capsule with `platformer` set, and one `move` a frame does the slopes, stairs, ledges and\n    crates. The lifts and presses use `shove`. Coins, spikes and flags are sensors.",params:{speed:{value:2.6,min:1,max:4,step:.1,live:!0},jump:{value:7,min:4,max:12,step:.5,live:!0}},controls:{arrows:"Run; Down drops through a ledge",space:"Jump",r:"Back to the checkpoint"},setup({params:m}){let O=new t,F=T(O),j=F.filter(({data:E})=>E==="C").map(E=>({body:E,x:E.x,y:E.y})),B=d.map(E=>{let{x:z,y:K,width:ee,height:ne,oneWay:te=!1}=E;return{...E,body:O.add(o(ee,ne),{x:z,y:K,oneWay:te,data:"machine"})}}),k=O.add(s(14,22),{platformer:{stepHeight:u/2},data:"hero"}),H=F.filter(({data:E})=>E==="o").length,P={coins:0,falls:0,frames:0,won:!1},_=F.filter(({data:E})=>E==="!").reduce((E,z)=>E.x<z.x?E:z),[W,A,y]=[0,g,1];function L(){Object.assign(k,{x:_.x,y:_.y-1,vx:0,vy:0});for(let{body:E,x:z,y:K}of j)Object.assign(E,{x:z,y:K})}L();let $={x:k.x,y:k.y},C=!1;O.on("crush",({a:E})=>C||=E===k),O.on("enter",({a:E,b:z})=>{z===k&&(E.data==="^"&&(C=!0),E.data==="!"&&(_=E),E.data==="F"&&(P.won=!0),E.data==="o"&&(P.coins++,E.remove()))});function U(E){E.vy=Math.min(E.vy+f,p),E.move(E.vx,E.vy),(E.vy>0?E.onFloor:E.onCeiling)&&(E.vy=0)}function Y(E){k.vx+=Math.max(-x,Math.min(E.x*m.speed-k.vx,x)),y=E.x||y,W=k.onFloor?0:W+1,A=E.pressed("space")?0:A+1,W<g&&A<g&&(k.vy=-m.jump,W=A=g),k.vy<-3&&!E.held("space")&&(k.vy=-3),E.held("down")&&k.dropThrough()}return{world:O,expose:{hero:k},update(E){C&&P.falls++,(C||E.pressed("r"))&&L(),C=!1;for(let{body:z,x:K,y:ee,dx:ne,dy:te,frames:Se}of B){let Fn=(1-a.cos(2*Math.PI*E.frame/Se))/2;z.shove(K+ne*Fn-z.x,ee+te*Fn-z.y)}Y(E),U(k);for(let{body:z}of j)U(z);O.step(1),P.won||P.frames++,$.x+=(k.x+30*y-$.x)/12,$.y+=(k.y-$.y)/12},draw(E){let[z,K]=[1.25,160];E.background("paper"),E.camera({x:Math.max(K,Math.min($.x,v[0].length*u-K)),y:Math.min($.y+60,K),zoom:z}),E.world(O,te=>{let Se=te===_?"blue":b[String(te.data)];return Se?te.data==="C"?Se:{fill:Se}:"teal"});for(let te of[-2,2])E.circle(k.x+2*y+te,k.y-4,1.4,{fill:"paper"});E.camera();let ee=(P.frames/60).toFixed(1);if(E.text(`Coins ${P.coins} of ${H}`,34,18,{bold:!0}),E.text(`${ee} s`,366,18,{align:"right",mono:!0}),!P.won)return;let ne=P.coins===H?"Every coin!":"You made it!";E.text(ne,200,60,{size:28,bold:!0,align:"centre",colour:"green"})},state:()=>({x:k.x,y:k.y,onFloor:k.onFloor,...P}),readouts:()=>({onFloor:k.onFloor,onWall:k.onWall,onCeiling:k.onCeiling,falls:P.falls})}}}),e})},billiards:{source:`import { World, circle, polygon } from 'carom';
import { defineScene } from '../runtime/scene.js';

const RADIUS = 8;
const TABLE = { left: 28, top: 104, right: 372, bottom: 296 };
const CUE_SPOT = { x: 110, y: 200 };
const FULL_PULL = 110; // px from the press
const FULL_SPEED = 16; // px a frame
const PREVIEW_FRAMES = 45;
/** @type {import('../runtime/types').Colour[]} */
const COLOURS = ['#f2b632', '#3b74e0', '#e0483b', '#8a55d6', '#f07f2e'];

export default defineScene({
  title: 'Billiards',
  about: \`Point where you want to shoot, press, pull away for power, and let go.

    Each impact is resolved at the very moment that it happens, so the angles are true at
    any speed. The dotted paths are no estimate: the scene saves the world, plays the
    shot, and restores it.\`,
  params: {
    bounce: { value: 0.95, min: 0, max: 1, step: 0.05 },
    drag: { value: 0.015, min: 0.005, max: 0.05, step: 0.005 },
  },
  controls: { pointer: 'Aim; press and pull for power; let go to shoot', space: 'Shoot' },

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

    /** @type {(x: number, y: number, colour: import('../runtime/types').Colour) => import('carom').Body} */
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

    let aim = { x: 1, y: 0 };
    let power = 0.6;
    let shots = 0;
    /** @type {number[][]} */
    let paths = [];

    const isReady = () =>
      balls.every((ball) => Math.abs(ball.vx) + Math.abs(ball.vy) < 0.03);

    function strike() {
      for (const ball of balls) ball.vx = ball.vy = 0;
      cue.impulse(aim.x * power * FULL_SPEED, aim.y * power * FULL_SPEED);
    }

    /** Takes one step, and gives the balls that dropped. */
    const roll = () =>
      world.step(1).flatMap((event) => (event.type === 'enter' ? [event.b] : []));

    function predict() {
      const snapshot = world.save({ light: true });
      const tracks = new Map(balls.map((ball) => [ball, [ball.x, ball.y]]));
      strike();
      for (let frame = 0; frame < PREVIEW_FRAMES; frame++) {
        for (const ball of roll()) if (!ball.removed) ball.remove();
        for (const [ball, track] of tracks)
          if (!ball.removed && (ball.vx || ball.vy)) track.push(ball.x, ball.y);
      }
      world.restore(snapshot);
      return [...tracks.values()];
    }

    /** @param {import('../runtime/types').Pointer} pointer */
    function takeAim({ x, y, startX, startY, down, released, used }) {
      const held = down || released;
      const [dx, dy] = [(held ? startX : x) - cue.x, (held ? startY : y) - cue.y];
      const length = Math.sqrt(dx * dx + dy * dy);
      if (used && length > 0) aim = { x: dx / length, y: dy / length };
      const pull = Math.sqrt((x - startX) * (x - startX) + (y - startY) * (y - startY));
      if (held && pull > 6) power = Math.min(pull / FULL_PULL, 1);
    }

    /** @param {import('carom').Body} ball */
    function pot(ball) {
      if (ball === cue) {
        Object.assign(cue, CUE_SPOT, { vx: 0, vy: 0 });
      } else if (!ball.removed) {
        ball.remove();
        balls = balls.filter((other) => other !== ball);
      }
    }

    return {
      world,
      expose: { cue },

      update(input) {
        const ready = isReady();
        if (ready) takeAim(input.pointer);
        if (ready && (input.pointer.released || input.pressed('space'))) {
          strike();
          shots++;
        }
        roll().forEach(pot);
        paths = isReady() ? predict() : [];
      },

      draw(pen) {
        pen.rect(left - 22, top - 22, right - left + 44, bottom - top + 44, {
          fill: '#6b4429',
        });
        pen.rect(left - 10, top - 10, right - left + 20, bottom - top + 20, {
          fill: '#1f8a5b',
        });
        for (const { x, y } of pockets) pen.circle(x, y, 13, { fill: '#14161a' });
        for (const cushion of cushions) pen.shape(cushion, { fill: '#166b46' });
        paths.forEach((path, i) => {
          if (path.length > 2)
            pen.path(path, { stroke: balls[i].data, dash: 3, alpha: i ? 0.7 : 1 });
        });
        for (const ball of balls) pen.shape(ball, { fill: ball.data });
        if (paths.length) {
          const [near, far] = [RADIUS + 4 + 24 * power, RADIUS + 94 + 24 * power];
          pen.line(
            cue.x - aim.x * near,
            cue.y - aim.y * near,
            cue.x - aim.x * far,
            cue.y - aim.y * far,
            {
              stroke: '#e3c08d',
              width: 3.5,
            },
          );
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
        ready: isReady(),
        paths,
      }),
      readouts: () => ({
        Shots: shots,
        'Balls left': balls.length - 1,
        Ready: isReady(),
      }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["World","circle","polygon"],1),[r]=n("../runtime/scene.js",["defineScene"],2),a=8,l={left:28,top:104,right:372,bottom:296},i={x:110,y:200},h=110,c=16,v=45,u=["#f2b632","#3b74e0","#e0483b","#8a55d6","#f07f2e"];return e=r({title:"Billiards",about:`Point where you want to shoot, press, pull away for power, and let go.

    Each impact is resolved at the very moment that it happens, so the angles are true at
    any speed. The dotted paths are no estimate: the scene saves the world, plays the
    shot, and restores it.`,params:{bounce:{value:.95,min:0,max:1,step:.05},drag:{value:.015,min:.005,max:.05,step:.005}},controls:{pointer:"Aim; press and pull for power; let go to shoot",space:"Shoot"},setup({params:d}){let f=new t,{left:x,top:p,right:g,bottom:w}=l,S=[[x+13,p,189,p,0,-1],[211,p,g-13,p,0,-1],[x+13,w,189,w,0,1],[211,w,g-13,w,0,1],[x,p+13,x,w-13,-1,0],[g,p+13,g,w-13,1,0]].map(([A,y,L,$,C,U])=>{let[Y,E]=[C*10,U*10],[z,K]=[Math.abs(U)*4,Math.abs(C)*4];return f.add(s([A,y,L,$,L+Y+z,$+E+K,A+Y-z,y+E-K]))}),R=[x-3,200,g+3].flatMap(A=>[p-6,w+6].map(y=>f.add(o(5),{x:A,y,sensor:!0}))),I=(A,y,L)=>f.add(o(a),{x:A,y,dynamic:!0,bounce:d.bounce,drag:d.drag,data:L}),b=I(i.x,i.y,"#ffffff"),T=[b];for(let A=0;A<5;A++)for(let y=0;y<=A;y++){let L=T.length===5?"#1c1c22":u[T.length%u.length];T.push(I(270+14*A,200+16.1*(y-A/2),L))}let m={x:1,y:0},O=.6,F=0,j=[],B=()=>T.every(A=>Math.abs(A.vx)+Math.abs(A.vy)<.03);function k(){for(let A of T)A.vx=A.vy=0;b.impulse(m.x*O*c,m.y*O*c)}let H=()=>f.step(1).flatMap(A=>A.type==="enter"?[A.b]:[]);function P(){let A=f.save({light:!0}),y=new Map(T.map(L=>[L,[L.x,L.y]]));k();for(let L=0;L<v;L++){for(let $ of H())$.removed||$.remove();for(let[$,C]of y)!$.removed&&($.vx||$.vy)&&C.push($.x,$.y)}return f.restore(A),[...y.values()]}function _({x:A,y,startX:L,startY:$,down:C,released:U,used:Y}){let E=C||U,[z,K]=[(E?L:A)-b.x,(E?$:y)-b.y],ee=Math.sqrt(z*z+K*K);Y&&ee>0&&(m={x:z/ee,y:K/ee});let ne=Math.sqrt((A-L)*(A-L)+(y-$)*(y-$));E&&ne>6&&(O=Math.min(ne/h,1))}function W(A){A===b?Object.assign(b,i,{vx:0,vy:0}):A.removed||(A.remove(),T=T.filter(y=>y!==A))}return{world:f,expose:{cue:b},update(A){let y=B();y&&_(A.pointer),y&&(A.pointer.released||A.pressed("space"))&&(k(),F++),H().forEach(W),j=B()?P():[]},draw(A){A.rect(x-22,p-22,g-x+44,w-p+44,{fill:"#6b4429"}),A.rect(x-10,p-10,g-x+20,w-p+20,{fill:"#1f8a5b"});for(let{x:y,y:L}of R)A.circle(y,L,13,{fill:"#14161a"});for(let y of S)A.shape(y,{fill:"#166b46"});j.forEach((y,L)=>{y.length>2&&A.path(y,{stroke:T[L].data,dash:3,alpha:L?.7:1})});for(let y of T)A.shape(y,{fill:y.data});if(j.length){let[y,L]=[a+4+24*O,a+94+24*O];A.line(b.x-m.x*y,b.y-m.y*y,b.x-m.x*L,b.y-m.y*L,{stroke:"#e3c08d",width:3.5})}A.text("Power",96,350,{align:"right"}),A.rect(106,345,200,10,{fill:"faint"}),A.rect(106,345,200*O,10,{fill:"amber"}),T.length===1&&A.text(`Cleared in ${F} shots`,200,50,{align:"centre",size:20,bold:!0})},state:()=>({cue:{x:b.x,y:b.y},shots:F,left:T.length-1,ready:B(),paths:j}),readouts:()=>({Shots:F,"Balls left":T.length-1,Ready:B()})}}}),e})},pile:{source:`import { World, capsule, circle } from 'carom';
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

    Press to blow a hole in it.\`,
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
  },
  controls: { pointer: 'Blow the balls away' },

  setup({ params, seeded, timed }) {
    const { count, bounce, friction, sleep } = params;
    const random = seeded(1);
    const columns = Math.ceil(Math.sqrt(count) * 1.3) + 2;
    const size = columns * CELL;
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

      update({ pointer }) {
        if (pointer.down) blow((pointer.x * size) / 400, (pointer.y * size) / 400);
        timed('Step', () => world.step(1 / 60));
      },

      draw(pen) {
        world.bulk.getPositions(indices, positions);
        balls.forEach((ball, i) => (colourOf[i] = ball.asleep ? ASLEEP : stripeOf(i)));
        pen.camera({ x: size / 2, y: size / 2, zoom: 400 / size });
        pen.dots(positions, { radius: radii, colours: COLOURS, colourOf });
        for (const ramp of ramps) pen.shape(ramp, { fill: 'ink' });
      },

      state: () => ({ bodies: count, asleep: countAsleep() }),
      readouts: () => ({ Bodies: count, Asleep: countAsleep() }),
    };
  },
});
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["World","capsule","circle"],1),[r]=n("../runtime/scene.js",["defineScene"],2),a=14,l=["blue","teal","green","amber","red","violet","grey"],i=l.length-1;return e=r({title:"A pile of thousands",about:`Every ball is a dynamic body, swept against the others in each step. The pile
    settles with no shiver, and once all of it is still it sleeps (in grey) and costs
    next to nothing.

    Press to blow a hole in it.`,params:{count:{value:2e3,min:100,max:6e3,step:100,limits:[1,2e4],integer:!0},bounce:{value:0,min:0,max:1,step:.05},friction:{value:0,min:0,max:1,step:.05},sleep:{value:!0}},controls:{pointer:"Blow the balls away"},setup({params:h,seeded:c,timed:v}){let{count:u,bounce:d,friction:f,sleep:x}=h,p=c(1),g=Math.ceil(Math.sqrt(u)*1.3)+2,w=g*a,S=new t({gravity:{y:980},bounds:{left:0,top:0,right:w,bottom:w}}),R=Array.from({length:u},()=>4+2*p()),I=R.map((k,H)=>S.add(s(k),{x:(H%g+.5)*a+1.8*p()-.9,y:(Math.floor(H/g)+.5)*a,dynamic:!0,canSleep:x,bounce:d,friction:f})),b=[-1,1].map(k=>S.add(o(.26*w,.02*w),{x:(.5+.24*k)*w,y:.72*w,angle:-.4*k})),T=Int32Array.from(I,k=>k.index),m=new Float64Array(2*u),O=k=>Math.floor(k/u*i),F=new Uint8Array(u);function j(k,H){let P=w/7;for(let _ of S.query({shape:s(P),x:k,y:H}))_.dynamic&&_.impulse(120*(_.x-k)/P,120*(_.y-H)/P-60)}let B=()=>I.filter(k=>k.asleep).length;return{world:S,update({pointer:k}){k.down&&j(k.x*w/400,k.y*w/400),v("Step",()=>S.step(1/60))},draw(k){S.bulk.getPositions(T,m),I.forEach((H,P)=>F[P]=H.asleep?i:O(P)),k.camera({x:w/2,y:w/2,zoom:400/w}),k.dots(m,{radius:R,colours:l,colourOf:F});for(let H of b)k.shape(H,{fill:"ink"})},state:()=>({bodies:u,asleep:B()}),readouts:()=>({Bodies:u,Asleep:B()})}}}),e})},shapes:{source:`import * as carom from 'carom';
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
          Overlapping: {
            text: contact ? \`depth \${show(contact.depth)}\` : 'no',
            on: !!contact,
          },
          Distance: closest ? show(closest.distance) : 'two obstacles cannot be paired',
          Normal: closest
            ? \`\${show(closest.normal.x)}, \${show(closest.normal.y)}\`
            : 'none',
          Sweep: sweep === undefined ? 'this shape is only an obstacle' : when(sweep),
          Ray: when(ray),
        };
      },
    };
  },
});
`,module:(async n=>{"use strict";let e,[t]=n("carom",["*"],1),[o]=n("../runtime/scene.js",["defineScene"],2),{box:s,circle:r,halfPlane:a,math:l}=t,i=p=>[...p.replaceAll(" ","")].map(Number),h=i("0110110 1111111 1101011 0111110 0011100 0001000"),c=t.polygon([0,30,30,0,30,30]),v=t.curve(p=>({x:140*p-70,y:24*l.sin(9*p)})),u={point:t.point(),circle:r(40),box:s(90,56),"rounded box":s(90,64,{radius:16}),ellipse:t.ellipse(60,28),capsule:t.capsule(110,40),segment:t.segment(-55,-20,55,20),chain:t.chain([-60,25,-25,-30,15,25,60,-25]),curve:t.chain(v),polygon:t.polygon([-60,-50,0,-15,60,-50,45,55,0,25,-45,55]),"polygon with hole":t.polygon([-65,-55,65,-55,65,55,-65,55],{holes:[[-45,-35,45,-35,0,40]]}),pixels:t.compound([{shape:t.pixels({width:7,height:6,data:h.flatMap(p=>[0,0,0,255*p])}),x:-49,y:-42,scale:14}]),compound:t.compound([{shape:s(80,14)},{shape:r(24),x:-45},{shape:s(36,36),x:45,angle:Math.PI/4}]),"half-plane":a(0,0,1,0),region:t.region([a(-1,1,0,0),a(0,0,1,1)]),"tile map":t.tilemap({columns:4,firstColumn:-2,firstRow:-2,tileWidth:30,tileHeight:30,cells:i("1000 1002 1021 1111"),tiles:{2:{shape:c}}})},d=Object.keys(u),f=["half-plane","region","tile map"],x=p=>+p.toFixed(2);return e=o({title:"Any shape against any shape",about:`Pick two shapes, and push the blue one into the other. While
    they are apart, green joins their closest points. While they
    overlap, red is the contact: the shortest way out.

    Violet is a sweep, which finds where a move first touches, and
    amber is a ray. Each ends in the normal of the surface it hits.`,params:{a:{value:"ellipse",choices:d,label:"Blue",live:!0},b:{value:"polygon",choices:d,label:"Grey",live:!0},angleA:{value:-.5,min:-3.15,max:3.15,step:.05,label:"Turn blue",live:!0},angleB:{value:0,min:-3.15,max:3.15,step:.05,label:"Turn grey",live:!0}},controls:{pointer:"Drag a shape or a handle",arrows:"Move blue",z:"Turn"},setup({params:p}){let g={shape:u[p.a],x:90,y:90,angle:0},w={shape:u[p.b],x:250,y:230,angle:0},[S,R,I]=[{x:340,y:200},{x:40,y:340},{x:370,y:250}],b=0;function T(){Object.assign(g,{shape:u[p.a],angle:p.angleA+b}),Object.assign(w,{shape:u[p.b],angle:p.angleB});let m=!f.includes(p.a),O=m||!f.includes(p.b);return{closest:O?t.closestPoints(g,w):null,contact:O?t.contact(g,w):null,sweep:m?t.sweep(g,S.x-g.x,S.y-g.y,w):void 0,ray:t.raycast(w,R.x,R.y,I.x-R.x,I.y-R.y)}}return{expose:{a:g,b:w},update(m){m.drag([S,R,I,g,w]),g.x+=m.x,g.y+=m.y,m.held("z")&&(b+=.02)},draw(m){let{closest:O,contact:F,sweep:j,ray:B}=T(),k=({point:{x:_,y:W},normal:A},y)=>{m.arrow(_,W,_+24*A.x,W+24*A.y,{stroke:y,width:2}),m.circle(_,W,3,{fill:y})},H=(_,W,A)=>m.shape({...g,x:g.x+_,y:g.y+W},{stroke:A,dash:4});if(m.shape(w,"grey"),m.shape(g,"blue"),j!==void 0){let _=j?.time??1;m.line(g.x,g.y,S.x,S.y,{stroke:"violet",dash:2,width:1}),_>0&&H((S.x-g.x)*_,(S.y-g.y)*_,"violet"),j&&!j.inside&&k(j,"violet"),m.handle(S.x,S.y,"violet")}let P=B?.point??I;m.line(R.x,R.y,P.x,P.y,{stroke:"amber",width:2}),m.line(P.x,P.y,I.x,I.y,{stroke:"amber",dash:2,width:1}),B&&k(B,"amber");for(let{x:_,y:W}of[R,I])m.handle(_,W,"amber");if(F)H(F.normal.x*F.depth,F.normal.y*F.depth,"red"),k(F,"red");else if(O){m.line(O.a.x,O.a.y,O.b.x,O.b.y,{stroke:"green",width:2});for(let{x:_,y:W}of[O.a,O.b])m.circle(_,W,3,{fill:"green"})}},state:T,readouts(){let{closest:m,contact:O,sweep:F,ray:j}=T(),B=k=>k?k.inside?"starts inside":`hits at ${x(k.time)}`:"misses";return{Overlapping:{text:O?`depth ${x(O.depth)}`:"no",on:!!O},Distance:m?x(m.distance):"two obstacles cannot be paired",Normal:m?`${x(m.normal.x)}, ${x(m.normal.y)}`:"none",Sweep:F===void 0?"this shape is only an obstacle":B(F),Ray:B(j)}}}}}),e})},light:{source:`import { World, box, capsule, chain, circle, ellipse, math, polygon } from 'carom';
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
`,module:(async n=>{"use strict";let e,[t,o,s,r,a,l,i,h]=n("carom",["World","box","capsule","chain","circle","ellipse","math","polygon"],1),[c]=n("../runtime/scene.js",["defineScene"],2),v=600;return e=c({title:"Light and shadow",about:`Cast a ray in every direction, and join the points where they
    stop: that is all that a lamp, or a guard, can see.

    One call of \`world.bulk.raycast\` casts them all. The ellipse is a
    true ellipse, so its shadow is smooth however many rays you use.`,params:{rays:{value:1500,min:12,max:5e3,step:1,integer:!0},lines:{value:!1,label:"Show the rays",live:!0}},controls:{pointer:"Move the lamp",arrows:"Move the lamp"},setup({params:u,timed:d}){let f=new t,x=[f.add(l(42,16),{x:105,y:105}),f.add(h([0,-36,9,-9,36,0,9,9,0,36,-9,9,-36,0,-9,-9]),{x:300,y:110}),f.add(s(70,18),{x:295,y:295,angle:1})];f.add(o(44,44,{radius:8}),{x:95,y:290,angle:.3}),f.add(r([160,350,200,320,240,350]));for(let b=170;b<=230;b+=20)f.add(a(5),{x:b,y:70});let p={x:200,y:200},g={...p},w=new Float64Array(4*u.rays),S=new Float64Array(u.rays),R=new Float64Array(2*u.rays);for(let b=0;b<u.rays;b++){let T=2*Math.PI*b/u.rays;w.set([v*i.cos(T),v*i.sin(T)],4*b+2)}function I(){for(let b=0;b<u.rays;b++)w.set([p.x,p.y],4*b);d("Casting",()=>f.bulk.raycast(w,S)),S.forEach((b,T)=>{R[2*T]=p.x+w[4*T+2]*(b<0?1:b),R[2*T+1]=p.y+w[4*T+3]*(b<0?1:b)})}return I(),{world:f,update({pointer:b,x:T,y:m}){(b.x!==g.x||b.y!==g.y)&&Object.assign(p,Object.assign(g,{x:b.x,y:b.y})),p.x=Math.min(Math.max(p.x+3*T,0),400),p.y=Math.min(Math.max(p.y+3*m,0),400);for(let O of x)O.angle+=.005;I()},draw(b){b.background("#141a2b"),b.polygon(R,{fill:"#ffd98a",alpha:u.lines?.15:.85});for(let T=0;u.lines&&T<u.rays;T+=Math.ceil(u.rays/180))b.line(p.x,p.y,R[2*T],R[2*T+1],{stroke:"#ffd98a",width:.75});b.world(f,()=>({fill:"#3b4a75",stroke:"#7f92c9"})),b.circle(p.x,p.y,6,{fill:"#ffffff",stroke:"#f59e0b",width:2})},state:()=>({...p,rays:u.rays,stopped:S.filter(b=>b>=0).length})}}}),e})},swarm:{source:`import { World, box, circle } from 'carom';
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
    \`bulk.pairs\`. The time shown is theirs alone, without the drawing.`,params:{count:{value:5e3,min:100,max:5e4,step:100,limits:[2,5e4],integer:!0,label:"Shapes"}},setup({params:{count:l},seeded:i,timed:h}){let c=i(1),v=new t,u=80/Math.sqrt(l),d=Math.ceil(l/2),f=Float64Array.from({length:l},()=>u*(.6+.8*c())),x=Float64Array.from({length:2*l},()=>400*c()),p=x.map(()=>u*(c()-.5)*.4),g=Int32Array.from(f,(b,T)=>v.add(T<d?s(b):o(2*b,2*b)).index),w=new Int32Array(8*l),S=new Uint8Array(l),R=0;function I(){R=h("Carom",()=>(v.bulk.setPositions(g,x),v.bulk.pairs(w))),S.fill(0);for(let b of w.subarray(0,2*R))S[b]=1}return I(),{world:v,update(){for(let b=0;b<x.length;b++)x[b]+=p[b],(x[b]<0||x[b]>400)&&(p[b]*=-1);I()},draw(b){for(let[T,m]of[[0,d],[d,l]])b.dots(x.subarray(2*T,2*m),{radius:f.subarray(T,m),square:T>0,colours:a,colourOf:S.subarray(T,m)})},state:()=>({shapes:l,pairs:R})}}}),e})},level:{source:`/** @import { Level } from 'carom/levels' */
/** @import { SceneFile } from '../runtime/types.js' */
import { CaromError, World, bounds, box, containsPoint } from 'carom';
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

/** Loads the map among \`files\`. A page sees no folders, so companions go by name. */
function load(/** @type {readonly SceneFile[]} */ files, /** @type {number} */ level) {
  if (files.length === 0) return loadTiled(BUILT_IN, { path: 'built-in map' });
  const nameOf = (/** @type {string} */ path) => path.split('/').at(-1)?.toLowerCase();
  const read = (/** @type {string} */ path) =>
    files.find(({ name }) => nameOf(name) === nameOf(path))?.bytes;
  const says = (/** @type {SceneFile} */ file, /** @type {RegExp} */ pattern) =>
    pattern.test(new TextDecoder().decode(file.bytes));
  const main =
    files.find(({ name }) => /\\.(tmx|tmj|ldtk)$/i.test(name)) ??
    files.find((file) => says(file, /<map\\b|"tilesets"\\s*:/)) ??
    files[0];
  const options = { read, path: main.name };
  const isLDtk = says(main, /"(jsonVersion|layerInstances)"\\s*:/);
  return isLDtk
    ? loadLDtk(main.bytes, { ...options, level })
    : loadTiled(main.bytes, options);
}

/** The names of the tile layers that cover the whole level: they can only be floors. */
function floorsOf(
  /** @type {Level} */ { tileLayers, bounds: { left, top, right, bottom } },
) {
  const probes = Array.from({ length: 400 }, (_, i) => ({
    x: left + ((right - left) * ((i % 20) + 0.5)) / 20,
    y: top + ((bottom - top) * (Math.floor(i / 20) + 0.5)) / 20,
  }));
  const floors = tileLayers.filter(({ placed }) =>
    probes.every(({ x, y }) => containsPoint(placed, x, y)),
  );
  return floors.map(({ name }) => name);
}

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
  about: \`Drop a map here together with its tilesets, templates or level files, and
    walk about in it. Images are not needed, and nothing leaves your machine.

    \\\`level.addTo(world)\\\` makes solids grey, one-way platforms green and sensors
    amber. Dashed objects are left to the game. Number keys switch layers off and on.\`,
  params: {
    view: { value: 'platformer', choices: ['platformer', 'top-down'] },
    zoom: { value: 1, min: 0.25, max: 3, step: 0.25, live: true },
    level: { value: 0, integer: true, limits: [0, 9999], label: 'LDtk level' },
  },
  controls: { arrows: 'Walk and climb', space: 'Jump', pointer: 'Go there' },
  files: 'Choose a map and its companion files',

  async setup({ params, files }) {
    let problem = '';
    const level = await load(files, params.level).catch((error) => {
      if (!(error instanceof CaromError)) throw error;
      problem = error.message;
      return load([], 0);
    });
    const world = new World();
    let bodies = level.addTo(world);
    const layers = [...new Set(bodies.map(({ data }) => data.layer ?? data.name))].slice(
      0,
      9,
    );
    const off = new Set(floorsOf(level));
    const rebuild = () => {
      for (const body of bodies) body.remove();
      bodies = level.addTo(world, { ignore: (item) => off.has(item.layer) });
    };
    if (off.size > 0) rebuild();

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

    /** Puts the hero on the nearest free spot. */
    function goTo(/** @type {{ x: number, y: number }} */ { x, y }) {
      const steps = Array.from({ length: 41 }, (_, i) => ((i - 20) * tile) / 2);
      const offsets = steps.flatMap((dy) =>
        steps.map((dx) => ({ dx, dy, far: dx * dx + dy * dy })),
      );
      for (const { dx, dy } of offsets.sort((a, b) => a.far - b.far)) {
        Object.assign(hero, { x: x + dx, y: y + dy });
        if (world.query(hero).every((body) => body.sensor)) break;
      }
      fall = 0;
    }

    function aim() {
      const { left, top, right, bottom } = level.bounds;
      const half = SIZE / 2 / zoom();
      return { x: frame(hero.x, left, right, half), y: frame(hero.y, top, bottom, half) };
    }
    goTo(startOf(level));
    const camera = aim();

    return {
      world,
      expose: { level, hero },

      update(input) {
        layers.forEach((name, i) => {
          if (!input.pressed(\`\${i + 1}\`)) return;
          if (!off.delete(name)) off.add(name);
          rebuild();
        });
        const { pressed, x, y } = input.pointer;
        if (pressed)
          goTo({
            x: camera.x + (x - SIZE / 2) / zoom(),
            y: camera.y + (y - SIZE / 2) / zoom(),
          });

        if (isPlatformer) {
          if (input.pressed('down')) hero.dropThrough();
          // Any sensor that is made of tiles serves as a ladder.
          const climbs = sensed().some((body) => 'tiles' in Object(body.data));
          fall =
            climbs && fall >= -SPEED
              ? input.y * SPEED
              : Math.min(fall + GRAVITY, 2 * JUMP);
          if (input.pressed('space') && (hero.onFloor || climbs)) fall = -JUMP;
        }
        hero.move(input.x * SPEED * tile, (isPlatformer ? fall : input.y * SPEED) * tile);
        if (fall > 0 ? hero.onFloor : hero.onCeiling) fall = 0;
        if (isPlatformer && hero.y > level.bounds.bottom + 20 * tile)
          goTo(startOf(level));

        const target = aim();
        camera.x += (target.x - camera.x) / 8;
        camera.y += (target.y - camera.y) / 8;
      },

      draw(pen) {
        pen.background('paper');
        pen.camera({ ...camera, zoom: zoom() });
        const { left, top, right, bottom } = level.bounds;
        pen.rect(left, top, right - left, bottom - top, { stroke: 'faint' });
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
        const lines = problem.match(/\\S.{0,54}(?=\\s|$)|\\S{55}/g)?.slice(0, 8) ?? [];
        if (problem)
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
        problem,
      }),

      readouts: () => ({
        ...(problem && { problem }),
        ...Object.fromEntries(
          layers.map((name, i) => [\`\${i + 1}: \${name}\`, !off.has(name)]),
        ),
        objects: level.objects.length,
        ...Object.fromEntries(
          level.warnings.slice(0, 3).map((warning, i) => [\`note \${i + 1}\`, warning]),
        ),
      }),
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
`,module:(async n=>{"use strict";let e,[t,o,s]=n("carom",["World","box","circle"],1),[r]=n("../runtime/scene.js",["defineScene"],2);return e=r({title:"Your own scene",about:"Change the code and run it. Copy link then shares what you made.",params:{speed:{value:3,min:1,max:20,step:1,live:!0}},controls:{arrows:"Move"},setup({params:a}){let l=new t,i=l.add(s(16),{x:80,y:200});return l.add(o(60,160),{x:240,y:200,angle:.4}),{world:l,update(h){i.move(h.x*a.speed,h.y*a.speed)},draw(h){h.world(l,c=>c===i?"blue":"grey")},state:()=>({x:i.x,y:i.y})}}}),e})}};var Pe=class{#e;#n=0;#t=0;stop(){this.#e=void 0}take(e,t){this.#e===void 0?this.#n=.5:this.#n=Math.min(this.#n+Math.max(e-this.#e,0)*t/1e3,1+.25*t),this.#e=e;let o=Math.min(Math.floor(this.#n),Math.ceil(.05/this.#t));return this.#n-=o,o}spent(e,t){this.#t=t/1e3/e}};var J=_e(Ce(),1),St=2e3,Go=24,Et=.01,Mn=20,kt=({left:n,top:e,right:t,bottom:o},s)=>({shape:(0,J.rect)(n-s,e-s,t-n+2*s,o-e+2*s)}),At=(n,e)=>({left:Math.max(n.left,e.left),top:Math.max(n.top,e.top),right:Math.min(n.right,e.right),bottom:Math.min(n.bottom,e.bottom)});function Tn(n,e){try{let t=(0,J.distance)(n,e);if(t>Et)return[];let o=t<0?(0,J.contact)(n,e):Xo(n,e);return o?[o]:[]}catch(t){if(t instanceof J.CaromError&&t.code==="OBSTACLE_ONLY")return[];throw t}}function Xo(n,e){let t=(0,J.closestPoints)(n,e);return{point:t.b,normal:t.normal}}function Yo(n,e,t,o){let s=new Set(o.map(i=>i.mover)),r=new Set(t.filter(i=>i.dynamic||i.platformer||s.has(i))),a=[...r].flatMap(i=>n.query(kt(At((0,J.bounds)(i),e),Et),{except:i,sensors:!1}).filter(h=>!r.has(h)||h.index>i.index).flatMap(h=>Tn(i,h))),l=n.pairs().filter(([i,h])=>!r.has(i)&&!r.has(h)).slice(0,St);return[...a,...l.flatMap(([i,h])=>Tn(i,h))]}var Ko=n=>n.flatMap((e,t)=>n.slice(t+1).flatMap(o=>Tn(e,o)));function qo(n,e,t){for(let{x:o,y:s,dx:r,dy:a,placed:l}of e){if(r===0&&a===0)continue;let i=l?Math.max(1,Mn/t/Math.hypot(r,a)):1;n.arrow(o,s,o+r*i,s+a*i,{stroke:"violet",width:1,alpha:l?1:.5}),l&&n.shape({...l,x:o+r,y:s+a},{stroke:"violet",width:1,dash:3})}}function Mt(n,e,t,o){if(e.length===0)return;n.camera(n.lastCamera);let{view:s}=n,r=n.lastCamera?.zoom??1,a=[...new Set(n.shapes)],l=t?.query(kt(s,0)).slice(0,St)??[];if(e.includes("bounds"))for(let c of t?l:a){let{left:v,top:u,right:d,bottom:f}=At((0,J.bounds)(c),s);n.rect(v,u,d-v,f-u,{stroke:"teal",width:1,dash:3})}if(e.includes("sweeps")&&qo(n,o,r),!e.includes("contacts")&&!e.includes("normals"))return;let i=t?Yo(t,s,l,o):Ko(a.slice(0,Go)),h=(i.length>100?Mn/3:Mn)/r;for(let{point:c,normal:v}of[...i,...o.flatMap(u=>u.hits)])v&&e.includes("normals")&&n.arrow(c.x,c.y,c.x+v.x*h,c.y+v.y*h,"green"),e.includes("contacts")&&n.circle(c.x,c.y,h/6,{fill:"red"})}var be=_e(Ce(),1);var Ot=.16,In=1.5,Vo=.08,Tt=16,It={left:0,centre:.5,right:1},Re=n=>typeof n=="string"?{stroke:n,fill:n,fillAlpha:Ot}:n,Ln=n=>n instanceof be.Shape?{shape:n}:n,Lt=n=>Array.from(n).flatMap(e=>typeof e=="number"?e:[e.x,e.y]),Zo=n=>n.sensor?"amber":n.dynamic||n.platformer?"blue":"grey",qe=class{#e=new Ge;#n=1;#t=0;#o=0;lastCamera;shapes=[];finish(){return this.#e.finish()}get view(){let[e,t]=[-Tt/this.#n,(400+Tt)/this.#n];return{left:this.#t+e,top:this.#o+e,right:this.#t+t,bottom:this.#o+t}}camera(e){let{x:t,y:o,zoom:s=1}=e??{x:400/2,y:400/2};this.lastCamera=e??this.lastCamera,this.#n=s,this.#t=t-400/2/s,this.#o=o-400/2/s}background(e){this.#e.begin(4,e,1),this.#e.pair(400/2,400/2),this.#e.add(400)}shape(e,t="grey"){let o=Ln(e),{left:s,top:r,right:a,bottom:l}=(0,be.bounds)(o),i=this.view;a<i.left||s>i.right||l<i.top||r>i.bottom||(this.shapes.push(o),o.shape.kind==="circle"?this.circle((s+a)/2,(r+l)/2,(a-s)/2,t):this.#i((0,be.outlines)(o,{tolerance:Vo/this.#n,within:i}),Re(t)))}world(e,t=Zo){for(let o of e.bodies){let s=t(o);s&&this.shape(o,s)}}circle(e,t,o,s="grey"){let{fill:r,stroke:a,width:l=In,dash:i,alpha:h=1,fillAlpha:c=1}=Re(s);if(r&&(this.#e.begin(3,r,h*c),this.#r(e,t,o)),a&&i){let u=Array.from({length:96},(d,f)=>f*Math.PI/48).flatMap(d=>[e+o*Math.cos(d),t+o*Math.sin(d)]);this.polygon(u,{stroke:a,width:l,dash:i,alpha:h})}else a&&(this.#e.begin(5,a,h),this.#r(e,t,o),this.#e.add(l))}rect(e,t,o,s,r){this.polygon([e,t,e+o,t,e+o,t+s,e,t+s],r)}polygon(e,t="grey"){this.#i([{points:Lt(e),closed:!0}],Re(t))}path(e,t="ink"){this.#i([{points:Lt(e),closed:!1}],Re(t))}line(e,t,o,s,r){this.path([e,t,o,s],r)}arrow(e,t,o,s,r="ink"){let a=Math.hypot(o-e,s-t);if(a===0)return;let{fill:l,stroke:i=l??"ink",width:h=In,alpha:c=1,dash:v=0}=Re(r),u=Math.min((4+2*h)/this.#n/a,1),[d,f]=[(o-e)*u,(s-t)*u],[x,p]=[o-d,s-f];this.line(e,t,x,p,{stroke:i,width:h,alpha:c,dash:v}),this.polygon([o,s,x-f/2,p+d/2,x+f/2,p-d/2],{fill:i,alpha:c})}handle(e,t,o="blue"){this.circle(e,t,11/this.#n,{fill:o,alpha:Ot}),this.circle(e,t,5/this.#n,{fill:"paper",stroke:o,width:2})}text(e,t,o,s={}){let r=typeof s=="string"?{colour:s}:s,{colour:a="ink",size:l=13,align:i="left",bold:h=!1,mono:c=!1,alpha:v=1}=r;if(!(i in It))throw new Error(`align must be left, centre or right, not \u201C${i}\u201D.`);this.#e.begin(6,a,v),this.#s(t,o),this.#e.pair(l,It[i]),this.#e.pair(Number(h),Number(c));for(let u of String(e).slice(0,200).split(""))this.#e.add(u.charCodeAt(0))}dots(e,{radius:t,square:o,colours:s,colourOf:r,alpha:a=1}){s.forEach((l,i)=>{this.#e.begin(o?4:3,l,a);for(let h=0;2*h<e.length;h++)(r?.[h]??0)===i&&this.#r(e[2*h]??NaN,e[2*h+1]??NaN,typeof t=="number"?t:t[h]??0)})}#s(e,t){this.#e.pair((e-this.#t)*this.#n,(t-this.#o)*this.#n)}#r(e,t,o){this.#s(e,t),this.#e.add(o*this.#n)}#a({points:e,closed:t}){for(let o=0;o<e.length;o+=2)this.#s(e[o]??NaN,e[o+1]??NaN);t&&this.#s(e[0]??NaN,e[1]??NaN),this.#e.pair(NaN,NaN)}#i(e,{fill:t,stroke:o,width:s=In,dash:r=0,alpha:a=1,fillAlpha:l=1}){if(t){this.#e.begin(1,t,a*l);for(let h of e)h.closed&&this.#a(h)}let i=o??t;if(i){this.#e.begin(2,i,a),this.#e.pair(s,r);for(let h of e)(o||!h.closed)&&this.#a(h);for(let{points:h}of e)h.length===2&&this.circle(h[0]??NaN,h[1]??NaN,2*s/this.#n,{fill:i,alpha:a})}}};var On=40,Ve=200,Jo=n=>Number.isInteger(n)?String(n):n.toFixed(2);function Qo(n,e){if(typeof e=="boolean")return{label:n,text:"",lamp:e};if(typeof e=="number")return{label:n,text:Jo(e)};if(typeof e!="object")return{label:n,text:String(e)};let{text:t,on:o}=q(e);return typeof t=="string"?{label:n,text:t,lamp:!!o}:{label:n,text:JSON.stringify(e,(s,r)=>typeof r=="number"?+r.toFixed(2):r)}}var Pt=(n,e)=>[...Object.entries(n),...[...e].map(([t,o])=>[t,`${o.toFixed(2)} ms`])].slice(0,On).map(([t,o])=>Qo(t,o)).map(t=>({...t,text:t.text.slice(0,Ve)}));var Ze=_e(Ce(),1);var Ct=14,es=4;function ns(n,e,t){if("shape"in n)return(0,Ze.distance)({shape:(0,Ze.point)(),x:e,y:t},n)<=es;let[o,s]=[n.x-e,n.y-t];return o*o+s*s<=Ct*Ct}function Rt(){let n=!1,e={index:-1,dx:0,dy:0};return(t,o)=>{let s=d=>t.held.includes(d),r=d=>t.pressed.includes(d),[a=400/2,l=400/2,i=a,h=l]=t.pointer,c=s("pointer"),v=t.pointer.length>0,u={x:a,y:l,startX:i,startY:h,down:c,used:v,pressed:r("pointer"),released:n&&!c};return!c&&!n&&(e.index=-1),n=c,{frame:o,x:Number(s("right"))-Number(s("left")),y:Number(s("down"))-Number(s("up")),pointer:u,held:s,pressed:r,drag(d){if(u.pressed){let x=d.findIndex(p=>ns(p,i,h));e={index:x,dx:(d[x]?.x??0)-i,dy:(d[x]?.y??0)-h}}let f=d[e.index];return f&&(f.x=Math.min(Math.max(a,0),400)+e.dx,f.y=Math.min(Math.max(l,0),400)+e.dy),f}}}}function $t(n){let e=n|0;return()=>{e=e+2654435769|0;let t=Math.imul(e^e>>>16,569420461);return t=Math.imul(t^t>>>15,1935289751),((t^t>>>15)>>>0)/2**32}}var ts=.1;async function _t(n,e,t){let o={...e},s=Rt(),r=new Map,a=new Map;function l(c,v){let u=performance.now(),d=v();return a.set(c,(a.get(c)??0)+performance.now()-u),d}let i=await n.setup({params:o,files:t,seeded:$t,timed:l});if(typeof i?.update!="function"||typeof i.draw!="function")throw new Error("setup must return an object with the functions update and draw.");let h=i;return{game:h,params:o,times:r,frame:0,step(c){h.update(s(c,this.frame)),this.frame++;for(let[v,u]of a){let d=r.get(v)??u;r.set(v,d+(u-d)*ts)}a.clear()},state:()=>h.state?.()??{},readouts:()=>h.readouts?.()??h.state?.()??{}}}var V=_e(Ce(),1);var Ft=1e3,de;function os(n){let{x:e,y:t}=V.toGlobal(n,0,0),[o,s]=[V.toGlobal(n,1,0),V.toGlobal(n,0,1)],[r,a]=[s.x-e,s.y-t],l=(o.x-e)*a<(o.y-t)*r;return{shape:Ln(n).shape,x:e,y:t,angle:Math.atan2(-r,a),scale:Math.hypot(r,a),flipX:l}}function Pn(n,e,t){let o=os(n);return{x:o.x,y:o.y,dx:e,dy:t,placed:o,mover:n}}function ss(n){return(n?"hits"in n?n.hits:[n].flat():[]).map(t=>({...t,point:{...t.point},normal:{...t.normal}}))}function Cn(n,e){return function(...t){if(!de||de.length>=Ft)return n.apply(this,t);let o=e(this,t),s=n.apply(this,t);return de.push({...o,hits:ss(s)}),s}}var Nt=(n,[e,t,o,s])=>({x:e,y:t,dx:o,dy:s}),jt=(n,[e,t,o])=>Pn(e,t,o),Bt={...V,raycast:Cn(V.raycast,(n,[,e,t,o,s])=>({x:e,y:t,dx:o,dy:s})),sweep:Cn(V.sweep,jt)},rs=[[V.World.prototype,"raycast",Nt],[V.World.prototype,"raycastAll",Nt],[V.World.prototype,"sweep",jt],[V.Body.prototype,"move",(n,[e,t])=>Pn(n,e,t)],[V.Body.prototype,"shove",(n,[e,t])=>Pn(n,e,t)]];function Wt(n,e){let t=()=>e?.bodies.filter(r=>r.dynamic).slice(0,Ft)??[],o=new Map(t().map(r=>[r,{x:r.x,y:r.y}])),s=rs.map(([r,a,l])=>{let i=Reflect.get(r,a);return Reflect.set(r,a,Cn(i,l)),()=>Reflect.set(r,a,i)});de=[];try{n();for(let r of t()){let{x:a,y:l}=o.get(r)??r;de.push({x:a,y:l,dx:r.x-a,dy:r.y-l,hits:[]})}return de}finally{de=void 0;for(let r of s)r()}}var as=25,is=n=>(e,t,o)=>{let s={carom:Bt,"carom/levels":n,"../runtime/scene.js":{defineScene:Dn}},r=Object.entries(s).find(([a])=>a===e)?.[1];if(!r)throw new Z(`A scene can import ${Object.keys(s).join(", ")}, but not ${X(e)}.`,o);return t.map(a=>{if(a==="*")return r;if(!Object.hasOwn(r,a))throw new Z(`${e} has no export ${X(a)}.`,o);return Reflect.get(r,a)})},Je=class{#e;#n;#t;#o;#s;#r=Te;#a=[];constructor(e,{levels:t,runCommand:o}={}){this.#e=e,this.#n=is(t),this.#t=o}get#i(){if(!this.#s)throw new Error("The scene has not been started.");return this.#s}async#c(){let e=await this.#e(this.#n);if(typeof e?.setup!="function")throw new Error("The code must end up with `export default defineScene({ title, setup() { \u2026 } })`.");return e}async describe(){return this.#o=await this.#c(),fe(this.#o)}async start({values:e,files:t}){let o=this.#o??await this.#c();this.#o=void 0,this.#s=await _t(o,e,t),this.#r=Te,this.#a=[]}async advance({moments:e,until:t,tracing:o}){let s=this.#i,r=performance.now()+as,a=0;do{let l=e[a];if(!(l?.[0]===s.frame&&ue(l,t)&&(a++,l[1]==="param"?s.params[l[2]]=l[3]:l[1]==="command"?this.#t?.(l[2],s):this.#r={held:l[2],pressed:l[3],pointer:l[4]},l[1]!=="input"))){if(s.frame>=t)break;this.#l(o&&s.frame===t-1)}}while(performance.now()<r);return{frame:s.frame,used:a}}#l(e){let t=()=>this.#i.step(this.#r);this.#a=[],e?this.#a=Wt(t,this.#i.game.world):t(),this.#r.pressed.length>0&&(this.#r={...this.#r,pressed:[]})}async view({overlays:e}){let{game:t,readouts:o,times:s}=this.#i,r=new qe;return t.draw(r),Mt(r,e,t.world,this.#a),{picture:r.finish(),readouts:Pt(o(),s)}}async state(){return JSON.stringify(this.#i.state())}};var hs=2**20,ds=["log","warn","error","command","result"],ge=()=>new Z("The scene was stopped, because it sent the page nonsense."),Dt=(n,e)=>Array.isArray(n)?Array.from(n.slice(0,e),q):[],Rn=(n,e)=>Number.isInteger(n)&&Number(n)>=0&&Number(n)<=e,Ht=n=>Dt(n,100).map(({level:e,text:t})=>({level:ds.find(o=>o===e)??"log",text:oe(t,2e3)}));function Ut(n){let{message:e,line:t}=q(n);return new Z(oe(e,2e3)||"The scene failed.",Rn(t,1e7)?t:void 0)}function Gt(n,{moments:e,until:t}){let{frame:o,used:s}=q(n);if(!Rn(o,t)||!Rn(s,e.length))throw ge();return{frame:o,used:s}}function Xt(n){let{picture:e,readouts:t}=q(n);if(!(e instanceof Float32Array)||e.buffer.byteLength>4*2097152)throw ge();return{picture:e,readouts:Dt(t,On).map(({label:o,text:s,lamp:r})=>({label:oe(o,Ve),text:oe(s,Ve),lamp:typeof r=="boolean"?r:void 0}))}}function Yt(n){if(typeof n=="string"&&n.length<=hs)return n;throw new Z("state() must return plain data of at most 1 MB.")}var ps="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:",fs=`<!doctype html><meta http-equiv="Content-Security-Policy" content="${ps}"><script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    onmessage = null;
    self.worker = new Worker(URL.createObjectURL(new Blob(data, { type: 'text/javascript' })));
    worker.postMessage(null, ports);
  };
<\/script>`,us=100,Kt=1400,ms=6e4,ys=5,$n=n=>n.includes("carom/levels"),ce=class{#e=N("iframe",{hidden:!0,title:"The running scene",srcdoc:fs});#n=new MessageChannel;#t;#o=Promise.resolve();#s=ms;#r=0;#a;stopped;constructor(e){this.#a=e}async open(e,t){let{library:o,worker:s}=await re("sandbox"),r=$n(e)?(await re("levels")).library:"",a=[o,r,s].map(l=>`${l}
;`);this.#e.setAttribute("sandbox","allow-scripts"),this.#e.onload=()=>this.#e.contentWindow?.postMessage(a,"*",[this.#n.port2]),this.#n.port1.onmessage=({data:l})=>this.#c(l),this.#r=setInterval(()=>this.#l(),us),document.body.append(this.#e),await this.#d(),t||(this.#s=Kt),await this.#h("load",e)}async describe(){return fe(await this.#h("describe"))}start=async e=>{await this.#h("start",e)};advance=async e=>(e.moments.some(t=>t[1]==="command")&&(this.#s=Kt),Gt(await this.#h("advance",e),e));view=async e=>Xt(await this.#h("view",e));async state(){return Yt(await this.#h("state"))}close(e=new Error("The scene has been closed.")){this.stopped??=e,clearInterval(this.#r),this.#n.port1.close(),this.#e.remove(),this.#t?.settle(void 0)}#i(e){this.close(e),this.#a.onStop(e)}#c(e){let t=this.#t;this.#t=void 0,t?t.settle(e):this.#i(ge())}#l(){let e=this.#t;e?++e.checks>=ys&&performance.now()-e.since>this.#s&&this.#i(new Z("The code was stopped, because it ran for too long. Is there an endless loop?")):this.#h("ping").catch(()=>{})}async#d(){let e=await new Promise(r=>this.#t={settle:r,since:performance.now(),checks:0});if(this.stopped)throw this.stopped;let{value:t,error:o,logs:s}=q(e);if(this.#a.onLogs(Ht(s)),o)throw Ut(o);return t}#h(e,t){let o=this.#o.then(()=>{if(this.stopped)throw this.stopped;return this.#n.port1.postMessage({name:e,argument:t}),this.#d()});return this.#o=o.catch(()=>{}),o}};var ws=[0,-1,1,-2,2],qt=n=>n.picture.buffer.byteLength+2048,Qe=class{#e=new Map;#n=0;near(e){return ws.map(t=>this.#e.get(e+t)).find(Boolean)}keep(e,t){this.#t(e),this.#e.set(e,t),this.#n+=qt(t);for(let o of this.#e.keys()){if(this.#n<=50331648)break;this.#t(o)}}forgetFrom(e){for(let t of this.#e.keys())t>=e&&this.#t(t)}#t(e){let t=this.#e.get(e);t&&(this.#n-=qt(t)),this.#e.delete(e)}};var bs=500,gs=()=>new Promise(n=>{let{port1:e,port2:t}=new MessageChannel;e.onmessage=()=>n(e.close()),t.postMessage(null)}),en=class{description=fe({});startValues={};values={};files=[];recording=new le;frame=0;overlays=[];failure;#e;#n;#t;#o=0;#s=!1;#r=!1;#a=new Qe;constructor(e,t){this.#e=e,this.#n=t}async open({params:e,files:t=[],replay:o}){let s=await this.#d(o?.hasCommands);this.description=await s.describe();let{values:r,problems:a}=an(this.description.params,e);await this.#h(r,t);let l=o?.moments.every(i=>i[1]!=="param"||this.#c(i[2],i[3]));return o&&l?this.recording=o:o&&a.push("The replay in this link does not fit its scene."),a}close(){this.#t instanceof ce&&this.#t.close()}async restart(e=this.values,t=this.files){await this.#h(e,t),this.recording=new le,this.#a.forgetFrom(0),await this.look()}async step(e,t){if(this.failure)throw this.failure;let o=t?this.frame+e:Math.min(this.frame+e,this.recording.frames);t?.isActive&&e>0&&this.#l();for(let s=0;t&&s<2&&this.recording.frames<o;s++)this.recording.extend(t.sample());this.recording.frames=Math.max(this.recording.frames,o),await this.#p(o),await this.look()}async seek(e){this.#n.onRewind(this.#s=!0),this.#r=!0;try{(e<this.frame||this.failure)&&await this.#h(this.startValues,this.files),await this.#p(e,()=>this.#r),this.#r&&await this.look()}finally{this.#n.onRewind(this.#s=!1)}}abandonSeek(){this.#r=!1}preview(e){let t=this.#a.near(e);t&&this.#n.onView(t)}async setParam(e,t){let o=this.description.params[e],{value:s,problem:r}=ke(e,o,t);if(r)throw new Error(r);let a={...this.values,[e]:s};if(!o.live||this.failure||this.recording.frames+this.recording.moments.length===0){await this.restart(a);return}this.#l(),this.recording.insert([this.frame,"param",e,s]),await this.step(0)}async command(e){if(this.failure)throw new Error(`${X(e)} was not run, because the scene has failed. Step back or reset first.`);let{frame:t,recording:o}=this;if(!(!(this.#t instanceof ce)&&(await this.#d(!0),await this.#h(this.startValues,this.files),await this.seek(t),this.frame!==t))){this.#a.forgetFrom(t),this.recording=new le(o.frames,[...o.moments]),this.recording.insert([t,"command",e]);try{await this.step(0)}catch(s){throw this.recording=o,await this.seek(t),s}}}async setOverlays(e,t){let{frame:o}=this,s=this.#i;this.overlays=e,this.#a.forgetFrom(0),!this.failure&&(t&&this.#i&&!s&&await this.#h(this.startValues,this.files),await this.seek(o))}async look(){let e=await this.#f(t=>t.view({overlays:this.overlays}));this.#a.keep(this.frame,e),this.#n.onView(e)}async state(){return this.#t instanceof ce&&this.#t.stopped?null:JSON.parse(await this.#t?.state()??"null")}get#i(){return this.overlays.some(e=>e!=="bounds")}#c(e,t){let{values:o,problems:s}=an(this.description.params,{[e]:t});return s.length===0&&o[e]===t}#l(){this.frame>=this.recording.frames||(this.recording=this.recording.until(this.frame),this.#a.forgetFrom(this.frame))}async#d(e=!1){let{module:t,source:o,trusted:s}=this.#e;if(t&&!e)return this.#t=new Je(t);let r=new ce({onLogs:a=>this.#s||this.#n.onLogs(a),onStop:a=>this.#u(a)});return this.#t=r,await r.open(o,s),r}async#h(e,t){this.#t instanceof ce&&this.#t.stopped&&await this.#d(!0),await this.#t?.start({values:e,files:t}),this.startValues=e,this.values={...e},this.files=t,this.frame=this.#o=0,this.failure=void 0}async#p(e,t=()=>!0){let{moments:o}=this.recording,s=()=>this.frame>=e&&!(o[this.#o]&&ue(o[this.#o],e));for(;!s()&&t();){let r=o.slice(this.#o,this.#o+bs).filter(h=>ue(h,e)),a=Math.min(e,o[this.#o+r.length]?.[0]??e),{frame:l,used:i}=await this.#f(async h=>{let c=await h.advance({moments:r,until:a,tracing:this.#i});if(c.frame+c.used<=this.frame)throw ge();return c});for(let h of r.slice(0,i))h[1]==="param"&&(this.values[h[2]]=h[3]);this.frame=l,this.#o+=i,s()||await gs()}}async#f(e){try{if(!this.#t)throw new Error("No scene is open.");return await e(this.#t)}catch(t){throw this.#u(Fe(t))}}#u(e){return this.failure||this.#n.onFailure(this.failure=e),e}};var Q=n=>Oe[n].source,Vt=n=>typeof n=="string"&&Object.hasOwn(Oe,n),nn=class{controls=new je;id=ie[0].id;source=Q(this.id);player;playing=!1;watching=!1;#e;#n=new Pe;#t=Promise.resolve();#o=0;#s=0;#r=!1;constructor(e){this.#e=e,this.player=this.#c(this.id,this.source)}turn(e){this.#o++;let t=this.#t.then(e).finally(()=>{this.#o--,this.#e.onChange()});return this.#t=t.catch(()=>{}),t}async tick(e){if(this.playing||this.#n.stop(),!this.playing||this.#o>0)return;let t=this.#n.take(e,this.player.description.rate);if(t===0)return;let o=performance.now();await this.turn(()=>this.step(t)),this.#n.spent(t,performance.now()-o)}async follow(e){let{scene:t=ie[0].id,code:o}=e;if(!Vt(t))return await this.#l(ie[0].id,Q(ie[0].id),{params:{}}),this.playing=!0,[`There is no scene ${X(t)}.`];let s=[];try{s=await this.#l(t,o??Q(t),e)}catch(r){await this.#l(t,Q(t),{params:{}}),this.#i(o??this.source,r)}return this.watching=this.player.recording===e.replay,this.playing=!this.player.failure,this.watching&&await this.step(0).catch(()=>{}),s}async open(e,t){if(!Vt(e))throw new Error(`There is no scene ${X(e)}. Use one of ${Object.keys(Oe).join(", ")}.`);await this.#l(e,Q(e),{params:t},!0),this.playing=!1}async edit(e){let{params:t,files:o}=this.link();try{return await this.#l(this.id,e,{params:t,files:o}),this.player.failure}catch(s){return this.#i(e,s)}}async play(){this.player.failure&&await this.reset(),this.playing=!0}pause(){this.playing=!1}async step(e){let{player:t,watching:o}=this;await t.step(e,o?void 0:this.controls),o&&t.frame>=t.recording.frames&&(this.watching=this.playing=!1,this.controls.dropTaps())}seek(e){let t=this.abandonSeeks();return this.player.preview(e),this.turn(async()=>{t===this.#s&&(this.playing=!1,this.controls.dropTaps(),await this.#a(()=>this.player.seek(Math.min(e,this.player.recording.frames))))})}abandonSeeks(){return this.player.abandonSeek(),++this.#s}async reset(e){await this.#a(()=>this.player.restart(void 0,e)),this.watching=!1}async setParam(e,t){await this.#a(()=>this.player.setParam(e,t)),this.watching=!1}setOverlays(e){return this.player.setOverlays(e,!this.playing)}link({replay:e=!1}={}){let{description:t,startValues:o,values:s,files:r,recording:a,frame:l,failure:i}=this.player,h=e&&this.#r,c=Object.entries(h?o:s);return{scene:this.id,params:Object.fromEntries(c.filter(([v,u])=>u!==t.params[v].value)),code:this.source===Q(this.id)?void 0:this.source,files:r,replay:h?a.until(i?a.frames:l):void 0}}async#a(e){await e(),this.#r&&this.#e.onError(this.player.failure)}#i(e,t){let o=Fe(t);return this.source=e,this.#r=!1,this.#e.onScene(),this.#e.onError(o),o}#c(e,t){let o=t===Q(e),s=new en({source:t,trusted:o,module:o?Oe[e].module:void 0},{...this.#e,onFailure:r=>{s===this.player&&(this.playing=this.watching=!1,this.#e.onError(r),this.#e.onChange())}});return s}async#l(e,t,o,s=!1){let r=this.#c(e,t),a;try{if(a=await r.open(o),s&&a.length>0)throw new Error(a.join(" "))}catch(l){throw r.close(),l}return r.overlays=this.player.overlays,this.player.close(),Object.assign(this,{id:e,source:t,player:r,watching:!1}),this.#r=!0,this.#n=new Pe,this.controls.dropTaps(),this.#e.onScene(),this.#e.onError(void 0),await r.look().catch(()=>{}),a}};var xs=12;function vs(n,e,t,o){let[s,r]=sn(t).map(String),a=N("input",{type:"number",id:`param-${n}`,min:s,max:r});a.step=t.integer?"1":"any",a.onchange=()=>o(a.value);let l=N("div",{className:"setting"},N("label",{htmlFor:a.id},e),a),i=N("input",{type:"range",name:n,ariaLabel:e});if(t.min!==void 0&&t.max!==void 0){let h=t.step??(t.integer?1:(t.max-t.min)/100);Object.assign(i,{min:t.min,max:t.max,step:h}),i.oninput=()=>o(a.value=i.value),a.before(i)}return{row:l,show:h=>a.value=i.value=String(h)}}function Ss(n,e,t,o){let s=t.map(l=>N("input",{type:"radio",name:n,value:l,onchange:()=>o(l)})),r=s.map(l=>N("label",{className:"chip"},l,l.value)),a=N("div",{className:"chips",role:"radiogroup",ariaLabel:e},...r);return{row:N("div",{className:"setting wide"},N("span",{},e),a),show:l=>s.forEach(i=>i.checked=i.value===l)}}function Es(n,e,t,o){let s=t.map(a=>N("option",{value:a},a)),r=N("select",{name:n,onchange:()=>o(r.value)},...s);return{row:N("label",{className:"setting"},e,r),show:a=>r.value=String(a)}}function ks(n,e,t){let o=N("input",{type:"checkbox",name:n,role:"switch",onchange:()=>t(o.checked)});return{row:N("label",{className:"setting switch"},e,o),show:s=>o.checked=s===!0}}function As(n,e,t){let o=e.label||n;return"choices"in e?(e.choices.length>xs?Es:Ss)(n,o,e.choices,t):rn(e)?vs(n,o,e,t):ks(n,o,t)}var tn=class{#e=new Map;#n=new Map;#t=new Map;#o;constructor(e){this.#o=e}build(e){for(let t of[this.#e,this.#n,this.#t])t.clear();for(let[t,o]of Object.entries(e))this.#e.set(t,As(t,o,s=>this.#s(t,s)));M("params").replaceChildren(...[...this.#e.values()].map(t=>t.row))}show(e){for(let[t,o]of this.#e)this.#t.has(t)||this.#n.get(t)===e[t]||(this.#n.set(t,e[t]),o.show(e[t]))}#s(e,t){this.#t.set(e,t),this.#n.delete(e),this.#o(e,()=>{let o=this.#t.get(e);return this.#t.delete(e),o})}};var Ms=2e3,Ts=6e4;async function Is(n){try{let e=n.then(t=>new Blob([t],{type:"text/plain"}));await navigator.clipboard.write([new ClipboardItem({"text/plain":e})])}catch{ae([`The browser would not let the page copy. Here is the link: ${await n}`]);return}M("copy-label").textContent="Copied",setTimeout(()=>M("copy-label").textContent="Copy link",Ms)}async function Ls(n){let{scene:e="",code:t=Q(e)}=n,o=["stage","sandbox",...$n(t)?["levels"]:[]];await Promise.all(o.map(re));let{makePage:s}=await re("download"),r=s(await he(n),(await re("sandbox")).library,o),a=URL.createObjectURL(new Blob([r],{type:"text/html"}));N("a",{href:a,download:`carom-${e}.html`}).click(),setTimeout(()=>URL.revokeObjectURL(a),Ts)}function Zt(n,e){let t=()=>n(M("with-replay",HTMLInputElement).checked);M("copy").onclick=()=>e(Is(t().then(he).then(me))),M("download").onclick=()=>e(t().then(Ls))}function Jt(n,e){let t=M("timeline",HTMLInputElement),o=0;function s(l,i){M(l).onclick=()=>{l==="reset"&&n.abandonSeeks(),e(n.turn(i))}}function r(l){o++;let i=n.seek(Math.max(l,0)).finally(()=>{o--,a()});e(i),a()}function a(){let{frame:l,recording:i}=n.player;M("play").ariaLabel=M("play").title=n.playing?"Pause":"Play",M("watching").hidden=!n.watching,o===0&&Object.assign(t,{max:i.frames,value:l}),Ee(M("frame"),t.value)}return s("play",()=>n.playing?n.pause():n.play()),s("reset",()=>n.reset()),s("step",()=>(n.pause(),n.step(1))),M("back").onclick=()=>r(Number(t.value=String(t.valueAsNumber-1))),t.oninput=()=>r(t.valueAsNumber),t.onpointerdown=()=>e(n.turn(()=>n.pause())),M("overlays").onchange=()=>{let i=[...M("overlays").querySelectorAll("input")].filter(h=>h.checked).map(h=>h.value);e(n.turn(()=>n.setOverlays(i)))},a}var on=M("canvas",HTMLCanvasElement),_n;function pe(n){n.catch(e=>{e!==D.player.failure&&ae([D.source===Q(D.id)?e.message:Ne(e)])})}var $e=n=>pe(D.turn(n)),D=new nn({onScene(){let{description:n}=D.player;xt(D.id),Bn(n,D.source!==Q(D.id)),yt(n.controls,D.controls),st(n.files),Qt.build(n.params),M("settings-card").hidden=Object.keys(n.params).length===0&&!n.files},onChange(){Os(),Qt.show(D.player.values)},onView({picture:n,readouts:e}){M("overdrawn").hidden=_n?.show(n)??!0,bt(e)},onLogs:fn,onRewind:n=>M("screen").ariaBusy=String(n),onError(n){wt(n),xe.showError(n)}}),Os=Jt(D,pe),Qt=new tn((n,e)=>$e(async()=>{let t=e();t!==void 0&&(await D.setParam(n,t),ae([]),await ve.writeSoon())}));function eo(n){ae(n),pe(xe.open(D.id,Q(D.id),D.source)),window.parent===window&&!document.activeElement?.matches("input, [contenteditable]")&&on.focus({preventScroll:!0})}var ve=new We(D,He,eo);async function Ps(n,e){await D.open(n,e),He(),await ve.write("push"),eo([]),window.parent===window&&on.focus({preventScroll:!0})}async function Nn(n){He(),ae([]),xe.markRun(n);let e=await D.edit(n);return await ve.write("replace").catch(t=>ae([t.message])),e}var xe=new De(n=>$e(async()=>await Nn(n)??D.play()),pe);tt(n=>D.turn(()=>D.player.command(n)).catch(({message:e})=>fn([{level:"error",text:e}])));rt(n=>pe(n.then(e=>D.turn(async()=>{await D.reset(e),ae([]),on.focus({preventScroll:!0})}))));Zt(n=>D.turn(async()=>(xe.hasUnrunEdits&&await Nn(xe.text),D.link({replay:n}))),pe);function no(n){requestAnimationFrame(no),_n?.pollGamepad(kn(D.player.description.controls)),pe(D.tick(n))}addEventListener("hashchange",()=>{D.abandonSeeks(),$e(()=>ve.follow())});$e(async()=>_n=await pt(on,D.controls));$e(()=>ve.follow());requestAnimationFrame(no);Object.assign(window,{playground:qn(D,ve,{open:Ps,edit(n){return xe.write(n),Nn(n)}})});})();

};
caromParts.page();
