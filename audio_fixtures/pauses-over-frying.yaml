# A cook who stops to think, beside a frying pan 10 dB below her.
voice: slt
noise: noise/frying.ogg
beats:
  - say: ["Chef, set a timer for", 0.9, ten minutes.]
    must: {timers: [{seconds: 600}]}
  - say: Cancel the timer.
    must: {timers: []}
  - say: [Set a timer for ten minutes, 0.4, and thirty seconds.]
    voice: john
    must: {timers: [{seconds: 630}]}
  - say: Chef, don't cancel the timer.
    voice: john
    must: {timers: [{seconds: 630}]}
  - say: Chef, pause the timer.
    voice: john
    must: {timers: [{seconds: 630, paused: true}]}
