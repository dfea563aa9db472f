// Shows the program that the address names after its #, on the back end that is chosen.

/** @type {{ name: string, about: string }[]} */
const programs = await (await fetch("programs.json")).json();

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag */
const element = (tag) => document.getElementsByTagName(tag)[0];

const links = programs.map(({ name }) =>
  Object.assign(document.createElement("a"), { href: `#${name}`, text: name.replace("_", " ") }),
);
element("nav").append(...links);

function show() {
  const chosen = programs.find(({ name }) => `#${name}` === location.hash) ?? programs[0];
  links.forEach((link) => (link.ariaCurrent = `${link.hash === `#${chosen.name}`}`));
  element("span").textContent = chosen.about;
  // Unlike a new `src`, this adds no step to the history.
  const page = `${chosen.name}/index.html?back-end=${element("select").value}`;
  element("iframe").contentWindow?.location.replace(new URL(page, location.href));
  element("iframe").focus();
}

element("select").value = new URLSearchParams(location.search).get("back-end") ?? "";
addEventListener("hashchange", show);
element("select").addEventListener("change", show);
show();
