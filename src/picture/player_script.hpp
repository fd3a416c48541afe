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
(()=>{function V(d){let l=(d.dataset.route??"").split(" ").filter(Boolean).map(s=>{let[e=0,o=0,i=0]=s.split(
",").map(Number);return{step:e,x:o,y:i,start:0,end:0}});for(let s=0,e=0;s<l.length;s=e){for(;e<l.length&&
l[e]?.step===l[s]?.step;)e++;l.slice(s,e).forEach((o,i)=>{o.start=o.step-1+i/(e-s),o.end=o.step-1+(i+
1)/(e-s)})}return l}function k(d,l,s){let e=0;for(let r=d.length;e<r;){let a=e+r>>1;(d[a]?.end??0)<=
l?e=a+1:r=a}let o=d[e-1]??s,i=d[e],f=i?Math.max(0,(l-i.start)/(i.end-i.start)):0,u=r=>o[r]+((i??o)[r]-
o[r])*f;return{passed:e,x:u("x"),y:u("y")}}function W({group:d,route:l},s,e){let o=d.getBBox(),i=[k(
l,s-1,{x:0,y:0}),...l.filter(m=>m.step===s)].map(({x:m,y:c})=>({x:m+o.x+o.width/2,y:c+o.y+o.height/2})),
[f,u]=e?i:[...i].reverse();if(!f||!u)return[];let r=Math.atan2(f.y-u.y,f.x-u.x),a=Math.hypot(f.x-u.x,
f.y-u.y),y=(m,c,b)=>({x:m.x-Math.cos(r+c)*a*b,y:m.y-Math.sin(r+c)*a*b}),h=y(f,0,.26),S=[...(e?[...i].
reverse():i).slice(0,-1),h],g=m=>`M${m.map(({x:c,y:b})=>`${c} ${b}`).join("L")}`;return["rim","line"].
map(m=>{let c=document.createElementNS("http://www.w3.org/2000/svg","path");return c.setAttribute("c\
lass",`arrow ${m}`),c.setAttribute("d",g(S)+g([y(h,.6,.22),h,y(h,-.6,.22)])),c.setAttribute("stroke-\
width",String(a*(m==="rim"?.13:.06))),c})}function N(d){let l=document.getElementById("player");if(!l)
return;let s=t=>l.querySelector(`#${t}`),e=s("slider"),o=Number(e.max),i=t=>[...l.querySelectorAll(t)].
map(n=>({group:n,route:V(n)})).filter(({group:n,route:p})=>p.length>0&&n.firstElementChild),f=i(".sp\
rite"),u=i(".trail").map(t=>({...t,points:t.route.map(({x:n,y:p})=>`${n},${p}`)})),r=0,a=0,y=!1,h=!1,
S="",g=null;function m(t){if(!(u.length>0||S===`${t} ${h}`)){S=`${t} ${h}`;for(let n of l?.querySelectorAll(
".arrow")??[])n.remove();for(let n of f){let p=n.route.some($=>$.step===t);n.group.classList.toggle(
"moving",p),p&&n.group.parentElement?.append(...W(n,t,h))}}}function c(){for(let{group:v,route:w}of f){
let{x:M,y:E}=k(w,r,{x:0,y:0});v.setAttribute("transform",`translate(${M} ${E})`)}for(let{group:v,route:w,
points:M}of u){let{passed:E,x:C,y:T}=k(w,r,w[0]??{x:0,y:0});v.firstElementChild?.setAttribute("point\
s",`${M.slice(0,E).join(" ")} ${C},${T}`)}let t=y?Math.ceil(r):a,n=h&&u.length===0,p=n?t+1:t,$=(n?s(
"undo-notes").children[t]:s("notes").children[t])?.textContent;m(p),e.value=String(t),s("status").textContent=
`Step ${t} of ${o}, ${o-t} left${$?`${n?". To go back":""}: ${$}`:""}`,s("play").textContent=y?"Paus\
e":"Play"}function b(t){let n=Math.max(u.length>0?4:2,o/60)*Number(s("speed").value),p=Math.max(0,t-
(g??t))/1e3*n*(y?1:2);r=r<a?Math.min(a,r+p):Math.max(a,r-p),y&&=r<a,g=r===a||d?.aborted?null:t,g!==null&&
requestAnimationFrame(b),c()}function A(t){a=Math.max(0,Math.min(o,t)),h=a<r,g===null&&(g=performance.
now(),requestAnimationFrame(b)),c()}function x(t){y=h=!1,r=a=t,c()}function L(t){x(Number(e.value)),
A(a+t)}function q(){if(y){x(Math.ceil(r));return}a===o&&x(0),y=!0,A(o)}let G=[["start","Home",()=>{x(
0)}],["back","ArrowLeft",()=>{L(-1)}],["play"," ",q],["forward","ArrowRight",()=>{L(1)}],["end","End",
()=>{x(o)}]],P=d?{signal:d}:{};for(let[t,,n]of G)s(t).addEventListener("click",n);let B=()=>{x(Number(
e.value))};e.addEventListener("input",B),addEventListener("pageshow",()=>setTimeout(B),P),document.addEventListener(
"keydown",t=>{let n=G.find(([,v])=>v===t.key)?.[2],p=`textarea, input:not([type=range]), select, dia\
log${t.key===" "?", button, summary":""}`,$=t.target instanceof Element&&t.target.closest(p);!n||$||
t.altKey||t.ctrlKey||t.metaKey||(t.preventDefault(),t.repeat&&t.key===" "||n())},P),c()}N();})();
)js";

}  // namespace quod
