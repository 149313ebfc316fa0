# Needs its recipe from TheMealDB. A frying pan spits 10 dB below the cook.
voice: cori
noise: ../noise/frying.ogg
beats:
  - {say: "Chef, let's bake the pecan pie.", must: {step: 0}}
  - {say: "How will I know when the pie is done?", must: {step: 0, reply: "set"}}
  - {say: "Let's start.", must: {step: 1}}
  - {say: "Which ingredients go in the pastry?", must: {step: 1, reply: "doesn't say which"}}
  - {say: "It looks like breadcrumbs now.", must: {step: 2}}
