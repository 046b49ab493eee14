// A few notes, made on the spot. A browser allows them only once the visitor has touched the page,
// or in Chromium the page that led to it.
class Sound {
  /** The pitches in hertz, one after another. */
  static tunes = { moved: [247], turn: [523, 784], call: [523, 659, 784], hurry: [988, 988, 988], end: [659, 523, 392], chat: [880] };
  /** A tune that the browser has held back for so many milliseconds is dropped. */
  static stale = 5000;
  /** @type {AudioContext | undefined} */
  static context;

  static get muted() {
    return Saved.get("muted") === true;
  }

  static set muted(muted) {
    Saved.set("muted", muted);
  }

  static async wake() {
    const touched = navigator.userActivation?.hasBeenActive !== false || document.referrer.startsWith(`${location.origin}/`);
    if (Sound.muted || !touched) return;
    Sound.context ??= new AudioContext();
    await Sound.context.resume();
  }

  /** @param {keyof typeof Sound.tunes} tune */
  static async play(tune) {
    const asked = performance.now();
    await Sound.wake();
    const { context } = Sound;
    if (!context || Sound.muted || performance.now() - asked > Sound.stale) return;
    Sound.tunes[tune].forEach((frequency, i) => {
      const start = context.currentTime + i * 0.09;
      const [note, volume] = [new OscillatorNode(context, { frequency, type: "triangle" }), new GainNode(context, { gain: 0 })];
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.25, start + 0.005).exponentialRampToValueAtTime(0.001, start + 0.22);
      note.connect(volume).connect(context.destination);
      note.start(start);
      note.stop(start + 0.25);
    });
  }
}

// Safari starts sound only during a gesture.
addEventListener("click", Sound.wake, { once: true });
