// Made from web/src/player.ts and player.css by `npm run player` in web/, so that the program
// builds without Node.js. Do not edit it.
#pragma once

#include <string_view>

namespace quod {

inline constexpr std::string_view player_style = R"css(
:root{color-scheme:light dark;--ground: #f6f4ef;--card: #fff;--ink: #23272d;--soft: #565e68;--line: #cdd1d6;
--brand: #0062a3;--on-brand: #fff}@media(prefers-color-scheme:dark){:root{--ground: #15181c;--card: #21262c;
--ink: #e9ebee;--soft: #aab2bc;--line: #454d57;--brand: #7cc2f2;--on-brand: #10202c}}*{box-sizing:border-box}
body{font:16px/1.45 system-ui,sans-serif;color:var(--ink);background:var(--ground);margin:0}button,select,
input,textarea{font:inherit;color:inherit;accent-color:var(--brand)}button,select{min-height:42px;padding:4px
12px;border:1px solid var(--line);border-radius:9px;background:var(--card);cursor:pointer}button:disabled{
opacity:.45;cursor:default}:focus-visible{outline:3px solid var(--brand);outline-offset:1px}.alone{max-width:1010px;
margin:0 auto;padding:10px 14px}.alone h1,.task{font-size:.95rem;font-weight:400;color:var(--soft);margin:0;
overflow-wrap:anywhere}.result h2{font-size:1.2rem;margin:4px 0 8px}.result h2,.result p{max-width:48em;
overflow-wrap:anywhere}.result figure{margin:0;min-width:0}.result figcaption{font-weight:600}.result
figure svg{display:block;height:auto;max-width:100%;border-radius:10px;background:#fff}.stage{display:flex;
gap:10px;justify-content:center}.result .stage svg{width:100vw;max-height:max(200px,min(100dvh - 330px,640px))}
.stills{display:flex;flex-wrap:wrap;gap:14px}.wide{overflow-x:auto}@media(max-width:600px){.result .wide
svg{max-width:560px}}#status{display:block;min-height:2.9em;margin-top:6px;font-variant-numeric:tabular-nums}
#slider{width:100%;margin:0;height:28px}.controls{display:flex;gap:5px}.controls>*{flex:1 1 0;min-width:0;
padding:4px 2px;text-align:center}#play{background:var(--brand);color:var(--on-brand);border-color:transparent;
font-weight:600}.moving>rect{stroke:#d55e00;stroke-width:4}.arrow{fill:none;stroke:#b34700}.arrow.rim{
stroke:#fff}.key{display:flex;flex-wrap:wrap;gap:4px 16px;list-style:none;padding:0;margin:12px 0}.key
li{display:flex;gap:6px;align-items:center}.key svg{flex:none;background:#fff;border-radius:4px}
)css";

inline constexpr std::string_view player_script = R"js(
(()=>{function V(f){let l=(f.dataset.route??"").split(" ").filter(Boolean).map(s=>{let[n=0,o=0,i=0]=s.split(
",").map(Number);return{step:n,x:o,y:i,start:0,end:0}});for(let s=0,n=0;s<l.length;s=n){for(;n<l.length&&
l[n]?.step===l[s]?.step;)n++;l.slice(s,n).forEach((o,i)=>{o.start=o.step-1+i/(n-s),o.end=o.step-1+(i+
1)/(n-s)})}return l}function k(f,l,s){let n=0;for(let r=f.length;n<r;){let a=n+r>>1;(f[a]?.end??0)<=
l?n=a+1:r=a}let o=f[n-1]??s,i=f[n],d=i?Math.max(0,(l-i.start)/(i.end-i.start)):0,m=r=>o[r]+((i??o)[r]-
o[r])*d;return{passed:n,x:m("x"),y:m("y")}}function W({group:f,route:l},s,n){let o=f.getBBox(),i=[k(
l,s-1,{x:0,y:0}),...l.filter(p=>p.step===s)].map(({x:p,y:c})=>({x:p+o.x+o.width/2,y:c+o.y+o.height/2})),
[d,m]=n?i:[...i].reverse();if(!d||!m)return[];let r=Math.atan2(d.y-m.y,d.x-m.x),a=Math.hypot(d.x-m.x,
d.y-m.y),y=(p,c,b)=>({x:p.x-Math.cos(r+c)*a*b,y:p.y-Math.sin(r+c)*a*b}),g=y(d,0,.26),$=[...(n?[...i].
reverse():i).slice(0,-1),g],h=p=>`M${p.map(({x:c,y:b})=>`${c} ${b}`).join("L")}`;return["rim","line"].
map(p=>{let c=document.createElementNS("http://www.w3.org/2000/svg","path");return c.setAttribute("c\
lass",`arrow ${p}`),c.setAttribute("d",h($)+h([y(g,.6,.22),g,y(g,-.6,.22)])),c.setAttribute("stroke-\
width",String(a*(p==="rim"?.13:.06))),c})}function N(f){let l=document.getElementById("player");if(!l)
return;let s=t=>l.querySelector(`#${t}`),n=s("slider"),o=Number(n.max),i=t=>[...l.querySelectorAll(t)].
map(e=>({group:e,route:V(e)})).filter(({group:e,route:u})=>u.length>0&&e.firstElementChild),d=i(".sp\
rite"),m=i(".trail").map(t=>({...t,points:t.route.map(({x:e,y:u})=>`${e},${u}`)})),r=0,a=0,y=!1,g=!1,
$="",h=null;function p(t){if(!(m.length>0||$===`${t} ${g}`)){$=`${t} ${g}`;for(let e of l?.querySelectorAll(
".arrow")??[])e.remove();for(let e of d){let u=e.route.some(v=>v.step===t);e.group.classList.toggle(
"moving",u),u&&e.group.parentElement?.append(...W(e,t,g))}}}function c(){for(let{group:S,route:M}of d){
let{x:w,y:E}=k(M,r,{x:0,y:0});S.setAttribute("transform",`translate(${w} ${E})`)}for(let{group:S,route:M,
points:w}of m){let{passed:E,x:q,y:C}=k(M,r,M[0]??{x:0,y:0});S.firstElementChild?.setAttribute("point\
s",`${w.slice(0,E).join(" ")} ${q},${C}`)}let t=y?Math.ceil(r):a,e=g&&m.length===0,u=e?t+1:t,v=s("no\
tes").children[u]?.textContent;p(u),n.value=String(t),s("status").textContent=`Step ${t} of ${o}, ${o-
t} left${v?`${e?". Taken back":""}: ${v}`:""}`,s("play").textContent=y?"Pause":"Play"}function b(t){
let e=Math.max(m.length>0?4:2,o/60)*Number(s("speed").value),u=Math.max(0,t-(h??t))/1e3*e*(y?1:2);r=
r<a?Math.min(a,r+u):Math.max(a,r-u),y&&=r<a,h=r===a||f?.aborted?null:t,h!==null&&requestAnimationFrame(
b),c()}function A(t){a=Math.max(0,Math.min(o,t)),g=a<r,h===null&&(h=performance.now(),requestAnimationFrame(
b)),c()}function x(t){y=g=!1,r=a=t,c()}function L(t){x(Number(n.value)),A(a+t)}function T(){if(y){x(
Math.ceil(r));return}a===o&&x(0),y=!0,A(o)}let G=[["start","Home",()=>{x(0)}],["back","ArrowLeft",()=>{
L(-1)}],["play"," ",T],["forward","ArrowRight",()=>{L(1)}],["end","End",()=>{x(o)}]],P=f?{signal:f}:
{};for(let[t,,e]of G)s(t).addEventListener("click",e);let B=()=>{x(Number(n.value))};n.addEventListener(
"input",B),addEventListener("pageshow",()=>setTimeout(B),P);for(let t of["keydown","keyup"])document.
addEventListener(t,e=>{let u=G.find(([,S])=>S===e.key)?.[2],v=e.target instanceof Element&&e.target.
closest("textarea, input:not([type=range]), dialog");!u||v||e.altKey||e.ctrlKey||e.metaKey||(e.preventDefault(),
t==="keydown"&&!(e.repeat&&e.key===" ")&&u())},P);c()}N();})();
)js";

}  // namespace quod
