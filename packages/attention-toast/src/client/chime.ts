/** Two soft notes. A browser allows them only after the person has used the page. */
export function chime(): void {
  const audio = new AudioContext()
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.12
    const volume = new GainNode(audio, { gain: 0 })
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4)
    const tone = new OscillatorNode(audio, { frequency })
    tone.connect(volume).connect(audio.destination)
    tone.start(start)
    tone.stop(start + 0.4)
  }
  setTimeout(() => void audio.close(), 1000)
}
