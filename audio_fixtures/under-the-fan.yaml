# An extractor fan runs throughout, 10 dB below the cook.
voice: cori
noise: noise/fan.ogg
beats:
  - say: Go back.  # nothing is cooking, so this needs the wake word
    silence: true
  - say: Hey chef, let's make pancakes.
    must: {recipe: Pancakes, step: 0}
  - say: Go to step two.
    must: {step: 2, reply: two hundred grams}
  - say: How much milk?
    must: {step: 2, reply: three hundred}
  - say: Next.
    must: {tools: [next_step], step: 3}
  - say: The match starts at eight, so we have about an hour.
    voice: john
    silence: true
  - say: Repeat that.
    must: {tools: [repeat], step: 3, timers: []}
  - wait: 15
    silence: true
