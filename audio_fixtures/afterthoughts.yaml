# Words that begin like a command, and turn out to be something else.
voice: john
beats:
  - say: Chef, let's make tomato soup.
    must: {step: 0}
  - say: Go to step four.
    must: {step: 4}
  - say: I'll try that next time.
    silence: true
  - say: [Next., 0.3, "time, less salt."]
    silence: true
  - say: Where was I?
    must: {step: 4}
  - say: Set a timer for ten minutes.
    voice: slt
    must: {timers: [{seconds: 600}]}
  - say: Don't cancel the timer.
    silence: true
  - say: Repeat.
    must: {tools: [repeat], timers: [{seconds: 600}]}
