(self.caromParts ??= {}).download = () => {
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
"use strict";var part=(()=>{var r=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var p=Object.getOwnPropertyNames;var c=Object.prototype.hasOwnProperty;var h=(e,n)=>{for(var i in n)r(e,i,{get:n[i],enumerable:!0})},x=(e,n,i,t)=>{if(n&&typeof n=="object"||typeof n=="function")for(let a of p(n))!c.call(e,a)&&a!==i&&r(e,a,{get:()=>n[a],enumerable:!(t=s(n,a))||t.enumerable});return e};var g=e=>x(r({},"__esModule",{value:!0}),e);var u={};h(u,{makePage:()=>b});var d=`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
    <meta name="color-scheme" content="light dark" />
    <meta name="description" content="Learn 2D collisions, try an idea, and share it as one link." />
    <title>Carom playground</title>
    <link
      rel="icon"
      href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Crect width='32' height='32' rx='8' fill='%232b59d9'/%3E%3Cpath d='M6 9l8 15 6-10' fill='none' stroke='%23fff' stroke-width='2.5' stroke-linecap='round' stroke-linejoin='round'/%3E%3Ccircle cx='22' cy='11' r='5' fill='%23ffc53d'/%3E%3C/svg%3E"
    />
    <style>:root{--page: #f6f4ef;--paper: #ffffff;--rule: #e6e9f0;--line: #dfdcd3;--faint: #dde1ea;--grey: #78829a;--muted: #5b6375;--ink: #1b2132;--blue: #2b59d9;--red: #d92f45;--green: #12844c;--amber: #e08a00;--violet: #8044d9;--teal: #0a8791;--on-blue: #ffffff;--literal: #a14f00;--shadow: 0 1px 2px #1b21320f, 0 10px 30px -12px #1b21322e;--sans: -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, Roboto, "Liberation Sans", sans-serif;--serif: "Iowan Old Style", Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif;--mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace}@media(prefers-color-scheme:dark){:root{--page: #0e121b;--paper: #171d2b;--rule: #262f44;--line: #2a3246;--faint: #303a52;--grey: #8490ab;--muted: #9fa9bf;--ink: #e9edf6;--blue: #7aa2ff;--red: #ff7585;--green: #4fd494;--amber: #ffc14d;--violet: #bf9bff;--teal: #45d0d8;--on-blue: #0e121b;--literal: #ffc14d;--shadow: 0 10px 30px -12px #000000}}*{box-sizing:border-box;margin:0;scrollbar-color:var(--faint) transparent}[hidden]{display:none!important}body{background:var(--page);color:var(--ink);font:14px/1.5 var(--sans);-webkit-text-size-adjust:100%}h1{font:600 30px/36px var(--serif);letter-spacing:-0.01em}h2,nav p{color:var(--muted);font-size:11px;font-weight:600;letter-spacing:0.08em;text-transform:uppercase}a{color:var(--blue)}code{padding:1px 4px;border-radius:4px;background:color-mix(in srgb,var(--grey) 14%,transparent);font:0.86em var(--mono)}kbd{display:inline-block;min-width:22px;padding:0 5px;border:1px solid var(--line);border-bottom-width:2px;border-radius:5px;background:var(--paper);color:var(--ink);font:12px/19px var(--sans);text-align:center}svg{flex:none;width:18px;height:18px}path{fill:none;stroke-linecap:round;stroke-linejoin:round}:focus-visible{outline:2px solid var(--blue);outline-offset:2px}
</style>
    <style>body{display:grid;grid-template:auto 1fr / 168px minmax(0,1fr);gap:0 28px;max-width:1480px;min-height:100vh;margin:0 auto;padding:0 28px 40px}header{display:flex;grid-column:1 / -1;align-items:center;justify-content:space-between;height:76px}.brand,.share{display:flex;align-items:center;gap:10px}.brand svg{width:32px;height:32px}.brand strong{font:600 24px var(--serif)}.brand span{margin:4px 0 0 6px;color:var(--muted)}nav,.stage{position:sticky;top:16px;align-self:start}nav{max-height:calc(100vh - 32px);overflow-y:auto;scrollbar-width:thin}nav p{margin:6px 0 4px 10px}nav ul{margin-bottom:20px;padding:0;list-style:none}nav :is(a,button){display:block;width:100%;height:auto;padding:0 10px;overflow:hidden;border:0;background:none;text-align:left;text-overflow:ellipsis;border-radius:8px;color:inherit;line-height:32px;text-decoration:none;white-space:nowrap;outline-offset:-2px}nav :is(a,button):hover{background:color-mix(in srgb,var(--grey) 12%,transparent)}nav :is(a,button)[aria-current]{background:var(--paper);box-shadow:inset 0 0 0 1px var(--line);color:var(--blue);font-weight:600}main{display:grid;grid-template-columns:400px minmax(0,1fr);gap:32px}.stage,.lesson{display:flex;flex-direction:column;gap:14px;min-width:0}#screen{position:relative}#canvas{display:block;width:100%;height:auto;aspect-ratio:1 / 1;background:var(--paper);box-shadow:0 0 0 1px var(--line),var(--shadow);cursor:crosshair!important;touch-action:none}#canvas:focus{outline:2px solid color-mix(in srgb,var(--blue) 70%,transparent);outline-offset:0}.tag{padding:0 9px;border-radius:11px;background:var(--ink);color:var(--paper);font-size:12px;line-height:22px;white-space:nowrap}#screen .tag{position:absolute;top:10px;right:10px;pointer-events:none}#screen .sign{inset:auto auto -8px 50%;translate:-50%}#typing{display:none}@media(any-pointer:fine){body:has(#keypad:not([hidden])):has(.cm-focused,#command:focus) #rewound[hidden]+#typing{display:block}}#again{position:absolute;top:10px;right:10px}#seeking{visibility:hidden}[aria-busy=true] #seeking{visibility:visible;transition:visibility 0s 0.25s}#error,#notice{padding:10px 14px;border:1px solid color-mix(in srgb,var(--tone) 55%,var(--paper));border-radius:10px;background:color-mix(in srgb,var(--tone) 12%,var(--paper));overflow-wrap:anywhere}#error{--tone: var(--red);position:absolute;inset:auto 10px 10px;max-height:60%;overflow:auto;font:12.5px/1.5 var(--mono)}#notice{--tone: var(--amber);display:flex;align-items:start;justify-content:space-between;gap:12px;max-height:160px;overflow:auto}#legend{display:flex;flex-wrap:wrap;gap:6px 18px;padding:0;color:var(--muted);font-size:13px}#legend:empty{display:none}#legend li{display:flex;align-items:baseline;gap:7px}#legend span{display:flex;gap:3px}.heading{display:flex;align-items:center;gap:12px}.heading,#about{overflow-wrap:anywhere}#about{display:grid;gap:8px;max-width:72ch;margin-top:-4px;font-size:15px;line-height:1.55}#next{align-self:start;font-weight:600}footer{display:flex;flex-wrap:wrap;gap:4px 14px;color:var(--muted)}footer [rel=license]{margin-left:auto}.cards{display:flex;flex-wrap:wrap;gap:14px}.card{min-width:0;border:1px solid var(--line);border-radius:12px;background:var(--paper)}.cards .card{flex:1 1 220px;padding:12px 16px}#settings-card{flex-basis:290px}:where(.cards:not(:has(.setting:not(.wide)))) #settings-card{flex-basis:200px}:where(.cards:not(:has(.setting:not(.wide)))) #readout-card{flex-basis:370px}.cards h2{margin-bottom:6px}@media(max-width:1100px){body{grid-template:auto auto 1fr / minmax(0,1fr);padding-inline:16px}header{height:60px}nav{position:relative;top:0;display:flex;margin:0 -16px 12px;padding:0 16px;overflow-x:auto;scrollbar-width:none}nav p{display:none}nav ul{display:flex;margin:0}nav button{max-width:180px}.brand span{display:none}main{gap:20px}}@media(max-height:700px){.stage{position:relative;top:0}}[data-link] :is(nav,.share,#next,#edit,#run,#revert,#sketch,#related){display:none}[data-link] body{grid-template-rows:auto 1fr;max-width:1120px}[data-link] main{grid-column:1 / -1}
</style>
    <style>button,input{color:inherit;font:inherit;accent-color:var(--blue)}button,::file-selector-button{display:inline-flex;flex:none;align-items:center;justify-content:center;gap:6px;height:34px;padding:0 12px;border:1px solid var(--line);border-radius:9px;background:var(--paper);color:inherit;font:inherit;white-space:nowrap;cursor:pointer;touch-action:manipulation}button:hover{border-color:var(--grey)}button.primary{border-color:transparent;background:var(--blue);color:var(--on-blue);font-weight:600}button.primary:hover{background:color-mix(in srgb,var(--blue) 86%,var(--ink))}button path{stroke:currentColor;stroke-width:1.7}button path.solid{fill:currentColor}#copy{min-width:116px}#dismiss{height:21px;padding:0 2px;border:0;background:none}.transport{display:flex;align-items:center;gap:6px}.transport button{width:34px;padding:0}#play[aria-label=Play] .to-pause,#play[aria-label=Pause] .to-play{display:none}#timeline{margin-left:6px}#frame{min-width:5ch;color:var(--muted);font:12px var(--mono);text-align:center}input[type=range]{flex:1;width:0;height:24px;background:none;appearance:none;cursor:pointer}input::-webkit-slider-runnable-track{height:4px;border-radius:2px;background:color-mix(in srgb,var(--grey) 35%,transparent)}input::-moz-range-track{height:4px;border-radius:2px;background:color-mix(in srgb,var(--grey) 35%,transparent)}input::-webkit-slider-thumb{width:16px;height:16px;margin-top:-6px;border-radius:50%;background:var(--blue);appearance:none}input::-moz-range-thumb{width:16px;height:16px;border:0;border-radius:50%;background:var(--blue)}.chips{display:flex;flex-wrap:wrap;gap:5px}.chip{--tone: var(--blue);position:relative;padding:0 10px;border:1px solid var(--line);border-radius:14px;font-size:13px;line-height:26px;white-space:nowrap;cursor:pointer;user-select:none}.chip input{position:absolute;inset:-1px;width:calc(100% + 2px);height:calc(100% + 2px);border-radius:inherit;appearance:none;cursor:inherit}.chip:hover{border-color:var(--grey)}.chip:has(:checked){border-color:var(--tone);background:color-mix(in srgb,var(--tone) 14%,var(--paper))}#overlays .chip{flex:auto;padding:0 3px;font-size:12px;text-align:center}#overlays .chip::before{content:"";display:inline-block;width:8px;height:8px;margin-right:4px;border:1.5px solid var(--tone);border-radius:50%;box-sizing:border-box}#overlays .chip:has(:checked)::before{background:var(--tone)}.chip.teal{--tone: var(--teal)}.chip.red{--tone: var(--red)}.chip.green{--tone: var(--green)}.chip.amber{--tone: var(--amber)}.chip.violet{--tone: var(--violet)}.switch{display:flex;align-items:center;gap:7px;cursor:pointer}.share .switch{margin-right:4px}.switch input{flex:none;width:32px;height:18px;border-radius:9px;background:radial-gradient(circle,var(--paper) 6px,transparent 7px) left / 18px no-repeat var(--grey);appearance:none;cursor:inherit;transition:background 0.12s}.switch input:checked{background-color:var(--blue);background-position:right}.setting{display:flex;align-items:center;justify-content:space-between;gap:10px;min-height:32px}.setting>:first-child:not(input){min-width:62px}.setting:has(small:not(:empty))>label{min-width:142px}.setting small{color:var(--muted);font-size:12px}.setting.wide{display:grid;justify-content:start;gap:4px;margin-bottom:8px}.setting input[type=number]{width:64px;height:26px;padding:0 6px;border:1px solid var(--line);border-radius:6px;background:none;font:12.5px var(--mono);text-align:right;appearance:textfield}.setting select{height:26px;padding:0 4px;border:1px solid var(--line);border-radius:6px;background:var(--paper);color:inherit;font:inherit}input::-webkit-inner-spin-button{appearance:none}#files{display:grid;gap:8px;margin:8px 0 4px;padding:10px 12px;border:1px dashed var(--grey);border-radius:9px}#files .buttons{display:flex;flex-wrap:wrap;gap:6px}#files-held{color:var(--muted)}#missing{color:var(--red)}#files,#lists{overflow-wrap:anywhere}#lists select{min-width:0}#readouts>div{display:flex;flex-wrap:wrap;align-items:center;gap:0 12px;padding:2px 0;overflow-wrap:anywhere}#readouts dt{color:var(--muted)}#readouts dd{display:flex;align-items:center;gap:8px;margin-left:auto;font:12.5px/21px var(--mono);text-align:right}.lamp{flex:none;width:12px;height:12px;border:1.5px solid var(--grey);border-radius:50%}.lamp[aria-label=yes]{border-color:var(--green);background:var(--green);box-shadow:0 0 0 3px color-mix(in srgb,var(--green) 22%,transparent)}#keypad{display:none;align-items:center;justify-content:space-between;gap:12px;pointer-events:none}@media(any-pointer:coarse){#keypad{display:flex}}#keypad button{min-width:54px;height:48px;border-bottom-width:3px;border-radius:12px;pointer-events:auto;touch-action:none;user-select:none;-webkit-user-select:none}#keypad button.held{background:var(--blue);color:var(--on-blue)}#arrows{display:grid;grid-template-areas:". up ." "left down right";gap:4px;font-size:20px}.key-up{grid-area:up}.key-down{grid-area:down}.key-left{grid-area:left}.key-right{grid-area:right}#actions{display:flex;flex-wrap:wrap;justify-content:end;gap:8px}#actions button{min-width:68px;height:60px;border-radius:30px}
</style>
    <style>.code,.console{overflow:clip}.bar{display:flex;align-items:center;gap:8px;padding:7px 8px 7px 16px;border-bottom:1px solid var(--line)}.bar button{height:28px}#code-status{flex:1;color:var(--muted);font-size:12px}#sketch label,#related-label{flex:none;color:var(--muted);font-size:12px}#sketch-name{flex:1;width:0;height:28px;padding:0 8px;border:1px solid var(--line);border-radius:6px;background:none}#related-list{display:flex;gap:6px;padding:0;overflow-x:auto;list-style:none;scrollbar-width:thin}#unsaved{position:sticky;z-index:1;top:0;padding:8px 16px;border-bottom:1px solid var(--red);background:color-mix(in srgb,var(--red) 12%,var(--paper))}#listing,#editor .cm-scroller,#logs,.prompt{font:12px/19px var(--mono)}#listing,#editor .cm-editor{max-height:max(320px,100vh - 150px);outline-offset:-2px}#listing{padding:12px 16px;overflow:auto}.token-comment{color:var(--muted);font-style:italic}.token-string{color:var(--green)}.token-number{color:var(--literal)}.token-keyword{color:var(--violet)}#editor .cm-focused{outline:none}.card:has(.cm-focused,#command:focus){border-color:var(--blue)}#editor .cm-content{padding:12px 0;caret-color:var(--ink)}#editor .cm-gutters{padding-left:6px;border:0;background:var(--paper);color:var(--muted)}#editor .cm-lintRange-error{background-color:color-mix(in srgb,var(--red) 12%,transparent)}#editor .cm-tooltip{border:1px solid var(--line);border-radius:6px;background:var(--paper);box-shadow:var(--shadow);font:12px/19px var(--mono)}#editor .cm-tooltip ul{font:inherit}#editor .cm-tooltip li{padding:3px 8px}#editor .cm-tooltip li[aria-selected]{background:var(--blue);color:var(--on-blue)}#editor .cm-completionDetail{margin:0;font-style:normal}#editor-help{padding:6px 16px;border-top:1px solid var(--line);color:var(--muted);font-size:12px}#logs{max-height:160px;padding:6px 16px;overflow:auto;overflow-wrap:anywhere;border-bottom:1px solid var(--line);white-space:pre-wrap;outline-offset:-2px}#logs:empty{display:none}.log-command{color:var(--muted)}.log-command::before{content:"\\203a  "}.log-warn{color:var(--literal)}.log-error{color:var(--red)}.prompt{display:flex;align-items:center;gap:8px;padding:0 16px}.prompt span{color:var(--blue)}#command{flex:1;min-width:0;height:38px;padding:0;border:0;outline:none;background:none}@media(pointer:coarse){:is(#command,#sketch-name):focus{font-size:16px}}#command::placeholder{color:var(--muted);opacity:1}
</style>
    <style>@media(max-width:760px),(max-height:500px)and (max-width:1100px){body{padding-inline:12px}header{height:44px}.brand,.share{gap:6px}.brand strong{font-size:20px}.share :is(#embed,#download){padding:0 8px}#download span,#embed-label:not(.confirming),#embed:has(.confirming) svg,#copy svg{display:none}.share #copy{min-width:88px}nav{margin:0 -12px 6px;padding:0 12px}main{display:flex;flex-direction:column;gap:8px;min-width:0}.stage,.lesson,.cards{display:contents}#screen{order:-4}#keypad{order:-3}#settings-card,#readout-card{order:-1}main:has(#keypad[hidden]) #readout-card{order:-2}.console,footer{order:1}h1{margin-top:8px;font-size:24px;line-height:28px}.cards :is(#settings-card,#readout-card){flex:none;padding:4px 10px}.cards h2{display:none}#readouts>div{padding:0;font-size:13px}#readouts dd{font:12px/21px var(--mono)}.setting.wide{display:flex;min-height:36px;margin:0}.setting.wide>span:first-child{min-width:0}.setting .chips{flex:1;flex-wrap:nowrap;overflow-x:auto;scrollbar-width:thin}#notice,#error{position:fixed;z-index:2;inset:auto 12px 12px;max-height:30dvh}body:has(#error:not([hidden])){padding-bottom:35dvh}body:has(#error:not([hidden])) #notice{inset:12px 12px auto}}@media(max-width:760px)and (orientation:portrait),(max-width:760px)and (min-height:501px){#screen{align-self:center;width:clamp(200px,100svh - 262px,400px);max-width:100%}#keypad:has(#actions:empty) #arrows{flex:1;grid-template:"left right . up down" / 64px 64px 1fr 64px 64px}#keypad:has(#actions:empty){gap:0}}@media(max-height:500px)and (max-width:1100px)and (orientation:landscape){body{--side: min(100svh - 54px, 42vw);--left: 12px;grid-template:44px 1fr / minmax(0,1fr) auto;column-gap:12px}header{grid-area:1 / 2}.brand{display:none}nav{grid-area:1 / 1;margin:6px 0 0 -12px}main{grid-area:2 / 1 / 3 / 3;padding-left:calc(var(--left) + var(--side))}#screen{position:fixed;z-index:1;top:45px;left:var(--left);width:var(--side)}#keypad:has(#actions:empty){position:absolute}#actions{flex:1}#error{position:absolute}@media(any-pointer:coarse){body:has(#arrows>*){--left: 190px;--side: min(100svh - 54px, 100vw - 460px)}#arrows{position:fixed;bottom:24px;left:10px}#keypad:has(#actions>*){position:fixed;z-index:1;inset:auto 0 0 calc(var(--left) + var(--side) + 4px);padding:10px 12px 24px 8px;background:var(--page);pointer-events:auto}body:has(.cm-focused,#command:focus) #keypad{display:none}body:has(#actions>*){padding-bottom:160px}}}@media(max-width:440px){.brand strong{display:none}}
</style>
    <style>:is(.embed,.full) :is(header,nav,.transport,#overlays,#legend,.console,.lesson>:not(#notice)){display:none}.embed,.full{overflow:hidden}:is(.embed,.full) :is(body,main){display:block;max-width:none;min-height:0;padding:0}:is(.embed,.full) .stage{display:block;position:static}:is(.embed,.full) #screen{position:relative;inset:0;width:min(100vw,100dvh);margin:0 auto}:is(.embed,.full) #canvas{box-shadow:none;outline-offset:-2px}:is(.embed,.full) #screen .sign{bottom:4px}:is(.embed,.full) #notice{position:fixed;inset:10px 10px auto}:is(.embed,.full) #keypad:has(#arrows,#actions){position:fixed;inset:auto 8px 8px;width:auto;padding:0;background:none;opacity:0.7;pointer-events:none}#leave-full-screen{display:none}.full #leave-full-screen{display:flex;position:fixed;top:8px;right:8px;width:40px;height:40px;padding:0;opacity:0.8}.full #again{right:56px}
</style>
  </head>
  <body>
    <header>
      <div class="brand">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <rect width="32" height="32" rx="8" fill="#2b59d9" />
          <path d="M6 9l8 15 6-10" stroke="#fff" stroke-width="2.5" />
          <circle cx="22" cy="11" r="5" fill="#ffc53d" />
        </svg>
        <strong>Carom</strong>
        <span>Any shape, swept and exact</span>
      </div>
      <div class="share">
        <label class="switch" title="Put this run's input in the link, up to the present frame">
          Replay <input id="with-replay" type="checkbox" role="switch" />
        </label>
        <button
          id="embed"
          aria-label="Copy embed code"
          title="Copy the HTML that shows this canvas in another page"
        >
          <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M7 6l-4 4 4 4M13 6l4 4-4 4" /></svg>
          <span id="embed-label" aria-live="polite">Embed</span>
        </button>
        <button id="download" aria-label="Download" title="This scene as one HTML file">
          <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M10 3v10M6 9l4 4 4-4M4 17h12" /></svg>
          <span>Download</span>
        </button>
        <button id="copy" class="primary">
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M8 12l4-4M9 5.5l1-1a3.9 3.9 0 015.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 014.5 10l1-1" />
          </svg>
          <span id="copy-label" aria-live="polite">Copy link</span>
        </button>
      </div>
    </header>

    <nav id="scenes" aria-label="Scenes">
      <div id="sketches" hidden>
        <p>Your sketches</p>
        <ul id="sketch-list" aria-label="Your sketches"></ul>
      </div>
    </nav>

    <main>
      <div class="stage">
        <div id="screen">
          <canvas
            id="canvas"
            width="400"
            height="400"
            tabindex="0"
            role="application"
            aria-labelledby="title"
            aria-describedby="legend"
          ></canvas>
          <span id="watching" class="tag" hidden>Replay</span>
          <span id="overdrawn" class="tag" hidden>Too much to draw</span>
          <span id="seeking" class="tag">Rewinding\u2026</span>
          <span id="rewound" class="tag sign" hidden>Recorded run: click or press a key to take over</span>
          <span id="typing" class="tag sign">Click the canvas to use the keys</span>
          <button id="again" class="primary" hidden>Play again</button>
          <p id="error" role="alert" hidden></p>
        </div>

        <button id="leave-full-screen" aria-label="Leave full screen" title="Leave full screen">
          <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M5 5l10 10M15 5L5 15" /></svg>
        </button>

        <div id="keypad" hidden>
          <div id="arrows"></div>
          <div id="actions"></div>
        </div>

        <div class="transport">
          <button id="play" class="primary" aria-label="Play">
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path class="solid to-play" d="M7 4.5v11l9-5.5z" />
              <path class="solid to-pause" d="M6 5h1.5v10H6zM12.5 5H14v10h-1.5z" />
            </svg>
          </button>
          <button id="back" aria-label="Step back" title="Step back">
            <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M14 5l-5 5 5 5M6 5v10" /></svg>
          </button>
          <button id="step" aria-label="Step" title="Step">
            <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M6 5l5 5-5 5M14 5v10" /></svg>
          </button>
          <input id="timeline" type="range" min="0" max="0" value="0" aria-label="Timeline" />
          <span id="frame" title="Frame">0</span>
          <button id="reset" aria-label="Reset" title="Reset">
            <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M4 4v4h4M4.5 8A6 6 0 114.6 13" /></svg>
          </button>
          <button id="full-screen" aria-label="Full screen" title="Full screen">
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4" />
            </svg>
          </button>
        </div>

        <div id="overlays" class="chips" role="group" aria-label="Overlays">
          <label class="chip teal"><input type="checkbox" value="bounds" autocomplete="off" />Boxes</label>
          <label class="chip red"
            ><input type="checkbox" value="contacts" autocomplete="off" />Contacts</label
          >
          <label class="chip green"
            ><input type="checkbox" value="normals" autocomplete="off" />Normals</label
          >
          <label class="chip violet"><input type="checkbox" value="sweeps" autocomplete="off" />Sweeps</label>
          <label class="chip amber"><input type="checkbox" value="joints" autocomplete="off" />Joints</label>
        </div>

        <ul id="legend"></ul>

        <div class="card console">
          <div id="logs" role="log" aria-label="Console output" tabindex="0"></div>
          <label class="prompt">
            <span aria-hidden="true">\u203A</span>
            <input
              id="command"
              aria-label="Console"
              placeholder="Console: call Carom, or try state()"
              autocomplete="off"
              autocapitalize="off"
              spellcheck="false"
            />
          </label>
        </div>
      </div>

      <div class="lesson">
        <div id="notice" role="alert" hidden>
          <p id="notice-text"></p>
          <button id="dismiss" aria-label="Dismiss">
            <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M5 5l10 10M15 5L5 15" /></svg>
          </button>
        </div>
        <div class="heading">
          <h1 id="title">Carom playground</h1>
          <span id="edited" class="tag" hidden>Edited code</span>
        </div>
        <div id="about"><noscript>The playground needs JavaScript and WebAssembly.</noscript></div>
        <a id="next" hidden></a>

        <div class="cards">
          <section id="settings-card" class="card" aria-labelledby="settings-heading" hidden>
            <h2 id="settings-heading">Settings</h2>
            <div id="params"></div>
            <div id="files" role="group" aria-labelledby="files-label" hidden>
              <span id="files-label"></span>
              <div id="missing" role="status" hidden>
                Still needed:
                <ul id="missing-list"></ul>
              </div>
              <div class="buttons">
                <button id="choose-files">Choose files</button>
                <button id="choose-folder">Choose a folder</button>
                <button id="clear-files" hidden>Clear</button>
              </div>
              <small id="files-held" hidden></small>
              <input id="chooser" type="file" multiple hidden />
              <input id="folder-chooser" type="file" webkitdirectory hidden />
            </div>
            <div id="lists"></div>
          </section>
          <section id="readout-card" class="card" aria-labelledby="readouts-heading" hidden>
            <h2 id="readouts-heading">Live</h2>
            <dl id="readouts"></dl>
          </section>
        </div>

        <section class="card code" aria-labelledby="code-heading">
          <div class="bar">
            <h2 id="code-heading">Code</h2>
            <span id="code-status"></span>
            <button id="undo" hidden></button>
            <button
              id="revert"
              title="Back to the code that you started from. Your sketch stays in the list."
              hidden
            >
              Revert
            </button>
            <button id="run" class="primary" title="Ctrl+Enter" hidden>Run</button>
            <button id="edit">Edit</button>
          </div>
          <div id="sketch" class="bar" hidden>
            <label for="sketch-name">Sketch</label>
            <input id="sketch-name" type="text" maxlength="60" autocomplete="off" />
            <button id="delete">Delete</button>
          </div>
          <p id="unsaved" role="alert" hidden>
            Not saved: the browser's storage is full or switched off. This sketch lasts only until the tab
            closes. Delete another to make room, or use Copy link or Download.
          </p>
          <div id="related" class="bar" hidden>
            <span id="related-label">Your sketches</span>
            <ul id="related-list" aria-labelledby="related-label"></ul>
          </div>
          <pre id="listing" tabindex="0" role="group" aria-label="Scene code"></pre>
          <div id="editor"></div>
          <p id="editor-help" hidden>
            <kbd>Ctrl</kbd> or <kbd>\u2318</kbd> with <kbd>Enter</kbd> runs. <kbd>Esc</kbd> then
            <kbd>Tab</kbd> leaves the editor.
          </p>
        </section>

        <footer>
          Reference:
          <a href="dist/playground-reference.html#javascript-api" target="_blank">Carom</a>
          <a href="dist/playground-reference.html#writing-a-scene" target="_blank">Scenes</a>
          <a href="dist/playground-reference.html#drawing" target="_blank">The pen</a>
          <a href="dist/playground-reference.html#input" target="_blank">Input</a>
          <a href="dist/playground-notices.txt" rel="license">Licences</a>
        </footer>
      </div>
    </main>

    <script src="dist/carom.js"><\/script>
    <script src="dist/playground-stage.js"><\/script>
    <script src="dist/playground-page.js"><\/script>
  </body>
</html>
`;var l=e=>`<script>${e.replace(/<(?=\/script|!--)/gi,"\\x3c")}<\/script>`;function b(e,n,i){let t=[...i,"page"].map(o=>`${o}: ${self.caromParts[o]}`),a=l(n)+l(`var caromParts = {${t.join(`,
`)}};
caromParts.page();`);return d.replace("<html",()=>`<html data-link="${e.replaceAll("&","&amp;")}"`).replace(/<footer[^]*?<\/footer>/,"").replace(/<script[^]*<\/script>/,()=>a)}return g(u);})();
return part;
};
