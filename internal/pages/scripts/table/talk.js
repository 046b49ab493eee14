// What a player writes: to the opponent in the chat, and to the director in a dispute.
class Talk {
  /** @type {number | undefined} The id of the newest remark that is shown. */
  newest;

  /** @param {Table} table */
  constructor(table) {
    this.chat = find(table.root, ".chat", HTMLElement);
    this.log = find(this.chat, ".log", HTMLElement);
    this.dispute = find(table.root, ".dispute", HTMLDetailsElement);
    for (const form of table.root.querySelectorAll("form")) {
      form.addEventListener("submit", async (event) => {
        event.preventDefault();
        const [box, button] = [find(form, "input", HTMLInputElement), find(form, "button", HTMLButtonElement)];
        const message = box.value.trim();
        if (!message || button.disabled) return;
        button.disabled = true;
        if ((await table.request(form.name, { message })) && box.value.trim() === message) box.value = "";
        button.disabled = false;
      });
    }
  }

  /** @param {You} you */
  update({ chat, side, disputed }) {
    find(this.dispute, ".lodged", HTMLElement).hidden = !disputed;
    const fresh = chat.filter(({ id }) => id > (this.newest ?? 0));
    const heard = this.newest !== undefined && fresh.filter((remark) => remark.side !== side).at(-1);
    this.newest = fresh.at(-1)?.id ?? this.newest ?? 0;
    if (fresh.length === 0) return;
    this.log.append(...fresh.map(({ name, text, at }) =>
      element("p", { title: new Date(at).toLocaleString() }, element("b", {}, name), " ", element("bdi", {}, text))));
    this.log.scrollTop = this.log.scrollHeight;
    if (!heard) return;
    Sound.play("chat");
    const outOfView = this.log.getBoundingClientRect().bottom > innerHeight;
    if (outOfView) Notices.show("chat", `${heard.name}: ${heard.text}`, { seconds: 5 });
  }

  /** Opens the form for a dispute. */
  askWhy() {
    this.dispute.open = true;
    find(this.dispute, "input", HTMLInputElement).focus();
  }
}
