#pragma once

#include <string_view>

namespace quod {

/// Drives the controls that html.cpp writes, from the routes that svg.cpp leaves in the picture.
inline constexpr std::string_view player_script = R"js(
"use strict";
const [slider, playButton, statusLine, notes] =
  ["slider", "play", "status", "notes"].map((id) => document.getElementById(id));
const lastStep = Number(slider.max);
// A short solution plays at a pace that can be followed, and a long one within half a minute.
const stepsPerSecond = Math.max(4, lastStep / 30);

// Waypoints that share a step divide its time between them.
function timedRoute(group) {
  const route = group.dataset.route.split(" ").filter(Boolean).map((text) => {
    const [step, x, y] = text.split(",").map(Number);
    return { step, x, y };
  });
  for (let first = 0, end = 0; first < route.length; first = end) {
    while (end < route.length && route[end].step === route[first].step) end++;
    for (let index = first; index < end; index++) {
      route[index].start = route[index].step - (end - index) / (end - first);
      route[index].end = route[index].step - (end - index - 1) / (end - first);
    }
  }
  return route;
}

// How many waypoints are behind at that time, and the place on the way to the next.
function locate(route, time, origin) {
  let passed = 0;
  for (let beyond = route.length; passed < beyond; ) {
    const middle = (passed + beyond) >> 1;
    if (route[middle].end <= time) passed = middle + 1;
    else beyond = middle;
  }
  const from = route[passed - 1] ?? origin;
  const to = route[passed];
  const share = to ? Math.max(0, (time - to.start) / (to.end - to.start)) : 0;
  const along = (axis) => from[axis] + (to ? (to[axis] - from[axis]) * share : 0);
  return { passed, x: along("x"), y: along("y") };
}

const moving = (kind) => [...document.querySelectorAll(kind)]
  .map((group) => ({ group, route: timedRoute(group) }))
  .filter(({ group, route }) => route.length > 0 && group.firstElementChild);
const sprites = moving(".sprite");
const trails = moving(".trail");
for (const trail of trails) trail.points = trail.route.map(({ x, y }) => `${x},${y}`);

let time = 0;
let target = 0;
let playing = false;
let previousFrame = null;

function show() {
  for (const { group, route } of sprites) {
    const { x, y } = locate(route, time, { x: 0, y: 0 });
    group.setAttribute("transform", `translate(${x} ${y})`);
  }
  for (const { group, route, points } of trails) {
    const { passed, x, y } = locate(route, time, route[0]);
    group.firstElementChild.setAttribute("points", `${points.slice(0, passed).join(" ")} ${x},${y}`);
  }
  const step = playing ? Math.ceil(time) : target;
  const note = notes.children[step]?.textContent;
  slider.value = step;
  statusLine.textContent = `Step ${step} of ${lastStep}${note ? `: ${note}` : ""}`;
  playButton.textContent = playing ? "Pause" : "Play";
}

function animate(now) {
  const stride = (Math.max(0, now - previousFrame) / 1000) * stepsPerSecond * (playing ? 1 : 2);
  time = time < target ? Math.min(target, time + stride) : Math.max(target, time - stride);
  playing &&= time < target;
  previousFrame = time === target ? null : now;
  if (previousFrame !== null) requestAnimationFrame(animate);
  show();
}

function glideTo(step) {
  target = Math.max(0, Math.min(lastStep, step));
  if (previousFrame === null) {
    previousFrame = performance.now();
    requestAnimationFrame(animate);
  }
  show();
}

function jumpTo(step) {
  playing = false;
  time = target = step;
  show();
}

function stepBy(count) {
  // Finishes the step under way first, so that a held key never lags behind.
  jumpTo(Number(slider.value));
  glideTo(target + count);
}

function togglePlay() {
  if (playing) return jumpTo(Math.ceil(time));
  if (target === lastStep) jumpTo(0);
  playing = true;
  glideTo(lastStep);
}

playButton.addEventListener("click", togglePlay);
document.getElementById("back").addEventListener("click", () => stepBy(-1));
document.getElementById("forward").addEventListener("click", () => stepBy(1));
slider.addEventListener("input", () => jumpTo(Number(slider.value)));
document.addEventListener("keydown", (event) => {
  const action = {
    ArrowLeft: () => stepBy(-1),
    ArrowRight: () => stepBy(1),
    Home: () => jumpTo(0),
    End: () => jumpTo(lastStep),
    " ": event.target.tagName === "BUTTON" ? undefined : togglePlay,
  }[event.key];
  if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
});
show();
)js";

}  // namespace quod
