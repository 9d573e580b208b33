// Conveniences only: every page works without this, and hides what is "scripted".
"use strict";

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

function unfold(element) {
  const fold = element.parentElement.closest("details");
  if (!fold) return;
  fold.open = true;
  unfold(fold);
}

function revealEvidence() {
  const line = document.getElementById(location.hash.slice(1));
  if (!line?.matches(".line")) return;
  unfold(line);
  line.scrollIntoView({ block: "center" });
  line.focus({ preventScroll: true });
}

// Through a list's rows or a ticket's lines. A line is selected, so that it can be taught.
function move(step) {
  const stops = all(".lead a, .line").filter((it) => it.textContent.trim());
  const next = stops[Math.max(0, stops.indexOf(document.activeElement) + step)];
  if (next?.matches(".line")) {
    unfold(next);
    next.tabIndex = -1;
    getSelection().selectAllChildren(next);
  }
  next?.focus();
}

function onKey(event) {
  const typing = event.target.closest("input, textarea, select");
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    typing?.closest(".card")?.querySelector("[data-send]")?.click();
  } else if (typing) {
    if (event.key === "Escape") typing.blur();
  } else if (event.ctrlKey || event.metaKey || event.altKey) {
    return;
  } else if (event.key === "j" || event.key === "k") {
    move(event.key === "j" ? 1 : -1);
  } else {
    if (event.key === "t" && event.target.matches(".line")) {
      offerToTeach(selectedLine() ?? event.target);
    }
    const target = all("[data-key]").find((it) => it.dataset.key === event.key);
    if (!target || target.closest("[hidden]")) return;
    event.preventDefault();
    if (target.matches("input, textarea")) target.focus();
    else target.click();
  }
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(source.value);
  } catch {
    source.select(); // browsers offer the clipboard only over HTTPS and on loopback
    document.execCommand("copy");
  }
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

function selectedLine() {
  const selection = getSelection();
  const lines = selection.isCollapsed ? [] : all(".line");
  return lines.find((it) => selection.containsNode(it, true) && it.textContent.trim());
}

function offerToTeach(line) {
  const form = one("#teach-selection");
  if (!line && form.matches(":focus-within, :hover")) return;
  form.hidden = !line;
  form.elements.line.value = line?.textContent ?? "";
}

function acceptDrops(form) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  form.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.classList.add("dropping");
  });
  form.addEventListener("dragleave", () => form.classList.remove("dropping"));
  form.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.classList.remove("dropping");
    form.elements.files.files = event.dataTransfer.files;
  });
}

const isEdited = (box) => box.value !== box.defaultValue || "unsaved" in box.dataset;

function guardDraft(box) {
  let submitted = false;
  box.form.addEventListener("submit", (event) => {
    if (submitted) event.preventDefault(); // a double click
    submitted = true;
    setTimeout(() => (submitted = false), 10000);
  });
  addEventListener("beforeunload", (event) => {
    if (isEdited(box) && !submitted) event.preventDefault();
  });
}

// Reloads once the workers are done, but never over what someone is typing.
async function catchUp(marker, pause) {
  await new Promise((resolve) => setTimeout(resolve, pause));
  const busy = await fetch(marker.dataset.busy).then((it) => it.json()).catch(() => true);
  if (busy || all("textarea").some(isEdited)) catchUp(marker, Math.min(pause * 1.5, 10000));
  else location.replace(marker.dataset.then);
}

addEventListener("keydown", onKey);
addEventListener("hashchange", revealEvidence);
revealEvidence();
all("[data-copy]").forEach((button) => button.addEventListener("click", () => copy(button)));
all("[data-drop]").forEach(acceptDrops);
all("form #reply").forEach(guardDraft);
all("[data-busy]").forEach((marker) => catchUp(marker, 500));
all("time").forEach((time) => (time.title = new Date(time.dateTime).toLocaleString()));
if (one("#teach-selection")) {
  document.addEventListener("selectionchange", () => offerToTeach(selectedLine()));
}
