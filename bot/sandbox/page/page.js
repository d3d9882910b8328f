// Served at the end of simcord's app.js, whose `ui`, `state` and `dispatch` it uses.

// The toolbar: tabs for the channel and the viewer's DMs, and each person's count of unread DMs.
const tabs = Object.assign(document.createElement("nav"), { id: "places" });
const [channelTab, dmsTab] = ["channel-tab", "dms-tab"].map((id) => {
  const tab = Object.assign(document.createElement("button"), { id, type: "button" });
  tab.addEventListener("click", () => dispatch("viewer", { viewer_id: tab.value }));
  return tabs.appendChild(tab);
});
ui.viewer.parentElement.after(tabs);
document.title = "Umpire sandbox";

function drawPlaces() {
  if (!state.snapshot) return;
  const { places, viewerId, viewers, channelId } = state.snapshot;
  const own = places.dms[viewerId];
  channelTab.value = viewerId;
  channelTab.textContent = `# ${places.channel}`;
  channelTab.setAttribute("aria-current", channelId !== own.id);
  dmsTab.value = own.id;
  dmsTab.textContent = "DMs";
  dmsTab.dataset.unread = own.unread;
  dmsTab.setAttribute("aria-current", channelId === own.id);
  viewers.forEach(({ id, name }, index) => {
    const { unread } = places.dms[id];
    if (unread && id !== viewerId) ui.viewer.options[index].textContent = `${name} (${unread})`;
  });
}

// simcord refills its list of viewers whenever it draws anything.
new MutationObserver(drawPlaces).observe(ui.viewer, { childList: true });

// Its status line reports every tap, so show it only when something has gone wrong.
new MutationObserver(() => {
  const settlement = state.lastAction?.settlement ?? "settled";
  ui.action.hidden = settlement === "settled" && !state.closed && state.transport.state !== "error";
}).observe(ui.action, { childList: true });

// Opening a menu redraws every message, and a picture has no height until it loads again. The
// page would jump and shut the menu, so each message remembers its picture's height for page.css.
ui.messageList.addEventListener("load", ({ target }) => {
  const gallery = target.closest(".component-gallery");
  if (!gallery) return;
  gallery.classList.add("is-loaded");
  const message = gallery.closest(".channel-message");
  message.style.setProperty("--picture-height", `${gallery.getBoundingClientRect().height}px`);
}, { capture: true });
