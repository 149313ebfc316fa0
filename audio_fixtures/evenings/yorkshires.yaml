# Needs its recipe from TheMealDB. An extractor fan runs 10 dB below the cook.
voice: john
noise: ../noise/fan.ogg
beats:
  - {say: "Chef, Yorkshire puddings please.", must: {step: 0}}
  - {say: "Okay, go.", must: {step: 1}}
  - {say: "What's that in gas mark?", must: {step: 1, reply: "eight"}}
  - {say: "Oven's on.", must: {step: 2}}
