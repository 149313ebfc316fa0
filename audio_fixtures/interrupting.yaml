# A laptop hears its own speaker, and the cook talks over it.
voice: john
echo: {delay_ms: 150, db: -10}
beats:
  - say: Chef, let's make tomato soup.
    must: {recipe: Tomato soup, step: 0}
  - say: Go to step four.
    must: {step: 4}
  - say: Next step.
    over: 1.5
    must: {tools: [next_step], step: 5}
  - say: Stop.
    over: 1.5
    must: {tools: [stop], recipe: Tomato soup, step: 5}
  - wait: 2
    silence: true
