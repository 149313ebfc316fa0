# What a transcriber writes for a kitchen word that sounds the same, and the kitchen word.

# These mean nothing else at a stove.
anywhere: {
  ail: ale, basal: basil, bred: bread, bulgar: bulgur, carat: carrot, carats: carrots, cere: sear, civ: sieve,
  currents: currants, doe: dough, karat: carrot, karats: carrots, kneed: knead, lyme: lime, mellon: melon,
  muscles: mussels, pastor: pasta, pastors: pastas, peal: peel, pealed: peeled, plumb: plum, plumbs: plums, pore: pour,
  pored: poured, quartz: quarts, seer: sear, serial: cereal, stake: steak, stakes: steaks, whine: wine, wry: rye,
  yoke: yolk, yokes: yolks,
}

# These do, or are people's names, so they are respelt only where a thing is named: "the pairs", not "what pairs with it".
as_a_thing: {
  beat: beet, beats: beets, bree: brie, bury: berry, coco: cocoa, desert: dessert, deserts: desserts, flower: flour,
  greater: grater, lam: lamb, leak: leek, leaks: leeks, meet: meat, muscle: mussel, pair: pear, pairs: pears, pen: pan,
  rise: rice, role: roll, roles: rolls, rue: roux, source: sauce, tee: tea, walk: wok,
}

before_a_thing: [the, some, any, my, more, much, many, of, allergic to, intolerant to, buy, need, eat, a, two, three, four,
  five, six]

# In these, a word means what it says.
other_senses: [al pastor, a flower, a walk, the walk, a beat, a leak, a pen, a rise in, pair of, pairs of, source of,
  flower water, coco pops]
