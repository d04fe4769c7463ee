// A bowl of pretzels. They are just pretzels.

import { el, fill } from "./dom.js";

const HELPING = 6;

export function servePretzels(bowl) {
  const pretzel = (_, i) =>
    el("img", { src: "art/pretzel.svg", alt: "", draggable: "false", "--i": i });
  const refill = () => fill(bowl, Array.from({ length: HELPING }, pretzel));
  bowl.addEventListener("click", () => (bowl.lastChild ? bowl.lastChild.remove() : refill()));
  refill();
}
