# Each beat is one press of the key, so nothing needs the wake word.
voice: awb
push_to_talk: true
beats:
  - say: Let's make plain rice.
    must: {recipe: Plain rice, step: 0}
  - say: Go to step three.
    must: {step: 3, reply: ten minutes}
  - play: noise/frying.ogg  # the key is held over nothing but noise
    silence: true
  - say: Set a rice timer for half an hour.
    must: {step: 3, timers: [{label: rice, seconds: 1800}]}
