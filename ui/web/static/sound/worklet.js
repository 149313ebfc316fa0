// On the audio thread: cuts the microphone into blocks for Sous, and plays the blocks that come back.

const BLOCK = Math.round(sampleRate / 50);
const CUSHION = 3 * BLOCK; // waited before playing, so that a late block leaves no gap
const FULL_SCALE = 32767;

class Line extends AudioWorkletProcessor {
  heard = new Int16Array(BLOCK);
  heardCount = 0;
  waiting = [];
  position = 0;
  delay = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => {
      if (data === null) return (this.closed = true);
      if (!this.waiting.length) this.delay = CUSHION;
      this.waiting.push(new Int16Array(data));
    };
  }

  process([[microphone]], [[speaker]]) {
    for (let index = 0; index < speaker.length; index++) {
      this.hear(microphone?.[index] ?? 0);
      speaker[index] = this.nextSample();
    }
    return !this.closed;
  }

  hear(sample) {
    this.heard[this.heardCount++] = Math.max(-1, Math.min(1, sample)) * FULL_SCALE;
    if (this.heardCount < BLOCK) return;
    this.port.postMessage(this.heard);
    this.heardCount = 0;
  }

  nextSample() {
    if (!this.waiting.length || this.delay-- > 0) return 0;
    const sample = this.waiting[0][this.position++] / FULL_SCALE;
    if (this.position === this.waiting[0].length) {
      this.waiting.shift();
      this.position = 0;
    }
    return sample;
  }
}

registerProcessor("line", Line);
