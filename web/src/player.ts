// Drives the controls that src/picture/html.cpp writes, from the routes that svg.cpp leaves in the picture.

interface Spot {
  x: number;
  y: number;
}

interface Waypoint extends Spot {
  step: number;
  start: number;
  end: number;
}

interface Mover {
  group: SVGGElement;
  route: Waypoint[];
}

/** Waypoints that share a step divide its time between them. */
function timedRoute(group: SVGGElement): Waypoint[] {
  const route = (group.dataset.route ?? "").split(" ").filter(Boolean).map((text) => {
    const [step = 0, x = 0, y = 0] = text.split(",").map(Number);
    return { step, x, y, start: 0, end: 0 };
  });
  for (let first = 0, end = 0; first < route.length; first = end) {
    while (end < route.length && route[end]?.step === route[first]?.step) end++;
    route.slice(first, end).forEach((point, index) => {
      point.start = point.step - 1 + index / (end - first);
      point.end = point.step - 1 + (index + 1) / (end - first);
    });
  }
  return route;
}

/** How many waypoints are behind at that time, and the place on the way to the next. */
function locate(route: Waypoint[], time: number, origin: Spot): Spot & { passed: number } {
  let passed = 0;
  for (let beyond = route.length; passed < beyond; ) {
    const middle = (passed + beyond) >> 1;
    if ((route[middle]?.end ?? 0) <= time) passed = middle + 1;
    else beyond = middle;
  }
  const from = route[passed - 1] ?? origin;
  const to = route[passed];
  const share = to ? Math.max(0, (time - to.start) / (to.end - to.start)) : 0;
  const along = (axis: "x" | "y") => from[axis] + ((to ?? from)[axis] - from[axis]) * share;
  return { passed, x: along("x"), y: along("y") };
}

/** An arrow along the way that the sprite takes in that step, or takes back. */
function arrowOf({ group, route }: Mover, step: number, isBack: boolean): SVGElement[] {
  const box = group.getBBox();
  const spots = [locate(route, step - 1, { x: 0, y: 0 }), ...route.filter((point) => point.step === step)]
    .map(({ x, y }) => ({ x: x + box.x + box.width / 2, y: y + box.y + box.height / 2 }));
  const [tip, before] = isBack ? spots : [...spots].reverse();
  if (!tip || !before) return [];
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const length = Math.hypot(tip.x - before.x, tip.y - before.y);
  const back = (from: Spot, turn: number, share: number): Spot => ({
    x: from.x - Math.cos(angle + turn) * length * share,
    y: from.y - Math.sin(angle + turn) * length * share,
  });
  // It stops short of the piece's name.
  const end = back(tip, 0, 0.26);
  const shaft = [...(isBack ? [...spots].reverse() : spots).slice(0, -1), end];
  const line = (points: Spot[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return ["rim", "line"].map((part) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", `arrow ${part}`);
    path.setAttribute("d", line(shaft) + line([back(end, 0.6, 0.22), end, back(end, -0.6, 0.22)]));
    path.setAttribute("stroke-width", String(length * (part === "rim" ? 0.13 : 0.06)));
    return path;
  });
}

/** Does nothing if the page has no player. The signal ends it. */
export function attachPlayer(signal?: AbortSignal): void {
  const root = document.getElementById("player");
  if (!root) return;
  const part = (id: string) => root.querySelector(`#${id}`) as HTMLInputElement;
  const slider = part("slider");
  const lastStep = Number(slider.max);
  const moving = (kind: string): Mover[] => [...root.querySelectorAll<SVGGElement>(kind)]
    .map((group) => ({ group, route: timedRoute(group) }))
    .filter(({ group, route }) => route.length > 0 && group.firstElementChild);
  const sprites = moving(".sprite");
  const trails = moving(".trail").map((trail) => ({ ...trail, points: trail.route.map(({ x, y }) => `${x},${y}`) }));

  let time = 0;
  let target = 0;
  let isPlaying = false;
  let isBack = false;
  let marked = "";
  let previousFrame: number | null = null;

  function markMove(step: number): void {
    if (trails.length > 0 || marked === `${step} ${isBack}`) return;
    marked = `${step} ${isBack}`;
    for (const arrow of root?.querySelectorAll(".arrow") ?? []) arrow.remove();
    for (const sprite of sprites) {
      const moves = sprite.route.some((point) => point.step === step);
      sprite.group.classList.toggle("moving", moves);
      if (moves) sprite.group.parentElement?.append(...arrowOf(sprite, step, isBack));
    }
  }

  function show(): void {
    for (const { group, route } of sprites) {
      const { x, y } = locate(route, time, { x: 0, y: 0 });
      group.setAttribute("transform", `translate(${x} ${y})`);
    }
    for (const { group, route, points } of trails) {
      const { passed, x, y } = locate(route, time, route[0] ?? { x: 0, y: 0 });
      group.firstElementChild?.setAttribute("points", `${points.slice(0, passed).join(" ")} ${x},${y}`);
    }
    const step = isPlaying ? Math.ceil(time) : target;
    const tookBack = isBack && trails.length === 0;
    const moved = tookBack ? step + 1 : step;
    const note = (tookBack ? part("undo-notes").children[step] : part("notes").children[step])?.textContent;
    markMove(moved);
    slider.value = String(step);
    part("status").textContent =
      `Step ${step} of ${lastStep}, ${lastStep - step} left${note ? `${tookBack ? ". To go back" : ""}: ${note}` : ""}`;
    part("play").textContent = isPlaying ? "Pause" : "Play";
  }

  function animate(now: number): void {
    // A short solution plays at a pace that can be followed, and a long one within a minute.
    const stepsPerSecond = Math.max(trails.length > 0 ? 4 : 2, lastStep / 60) * Number(part("speed").value);
    const stride = (Math.max(0, now - (previousFrame ?? now)) / 1000) * stepsPerSecond * (isPlaying ? 1 : 2);
    time = time < target ? Math.min(target, time + stride) : Math.max(target, time - stride);
    isPlaying &&= time < target;
    previousFrame = time === target || signal?.aborted ? null : now;
    if (previousFrame !== null) requestAnimationFrame(animate);
    show();
  }

  function glideTo(step: number): void {
    target = Math.max(0, Math.min(lastStep, step));
    isBack = target < time;
    if (previousFrame === null) {
      previousFrame = performance.now();
      requestAnimationFrame(animate);
    }
    show();
  }

  function jumpTo(step: number): void {
    isPlaying = isBack = false;
    time = target = step;
    show();
  }

  function stepBy(count: number): void {
    // Finishes the step under way first, so that a held key never lags behind.
    jumpTo(Number(slider.value));
    glideTo(target + count);
  }

  function togglePlay(): void {
    if (isPlaying) {
      jumpTo(Math.ceil(time));
      return;
    }
    if (target === lastStep) jumpTo(0);
    isPlaying = true;
    glideTo(lastStep);
  }

  const actions: [string, string, () => void][] = [
    ["start", "Home", () => { jumpTo(0); }],
    ["back", "ArrowLeft", () => { stepBy(-1); }],
    ["play", " ", togglePlay],
    ["forward", "ArrowRight", () => { stepBy(1); }],
    ["end", "End", () => { jumpTo(lastStep); }],
  ];
  const options = signal ? { signal } : {};
  for (const [id, , action] of actions) part(id).addEventListener("click", action);
  const followSlider = () => { jumpTo(Number(slider.value)); };
  slider.addEventListener("input", followSlider);
  // A browser may restore the slider after the page has loaded.
  addEventListener("pageshow", () => setTimeout(followSlider), options);
  document.addEventListener("keydown", (event) => {
    const action = actions.find(([, key]) => key === event.key)?.[2];
    // A control that has the focus keeps its own keys.
    const owners = `textarea, input:not([type=range]), select, dialog${event.key === " " ? ", button, summary" : ""}`;
    const isOwned = event.target instanceof Element && event.target.closest(owners);
    if (!action || isOwned || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!(event.repeat && event.key === " ")) action();
  }, options);
  show();
}
