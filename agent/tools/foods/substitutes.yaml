rules:
  some: "the|my|some|any|a|an"
  old: "[<some>] {ingredient}"
  new: "[<some>] {replacement}"
  here: "in (this|it|here|{anything})|for (this|it)|here"
  may: "(can|could|may|should) (<i>|you) [just]|(am i|are you) able to|(is it|would it be) (okay|alright|fine|possible|acceptable|bad|wrong|a problem|safe|good) (to|if <i>|if)|what if <i>|is there a way to"
  instead: "instead of|in place of|in lieu of|and not|besides|other than|rather than|as a (substitute|replacement) for|to replace"
  any: "[is there|are there|have you got|do you (have|know)|what is|what about|how about|i need] (a|an|any|some) [good]"
  standin: "substitute|substitutes|substitution|replacement|alternative|alternatives|swap|sub|stand in"
  lack: "do not have|have not got|have no|have got no|am out of|are out of|ran out of|have run out of|can not (find|get)|could not (find|get)|forgot to (buy|get)"
  will: "i will|we will|i am going to|we are going to|lets|i want to|i would like to|i need to"

substitute:
  - sentences:
      - "what [else] (can|could|should|do) <i> (use|put|add|try) (<instead>) <old> [<here>]"
      - "what [else] (can|could|should|do) <i> (use|put|add|try) instead"
      - "what (can|could|should|do) <i> (substitute|sub|swap) [in] for (<old>|<it>) [<here>]"
      - "what (can|could|should|do) <i> (replace|substitute|swap) (<old>|<it>) (with|for) [<here>]"
      - "what (can|could|would) replace (<old>|<it>) [<here>]"
      - "what [else] (can|could|should|do) <i> (use|do) if <i> (do not have|have no|am out of|are out of) <old>"
      - "[(what is|what are|is there|are there|give me|i need|suggest)] [a|an|any|some|the] [good|best] (<standin>) (for|to) (<old>|<it>) [<here>]"
      - "(is there|are there|any) [a|an|any] (<standin>)"
      - "(i need|i want|give me|is there) (something|anything) [else] [to use] (<instead>) <old>"
      - "[a] {ingredient} (substitute|substitutes|replacement|alternative)"
      - "(<may>) (use something else (for|<instead>)|replace|substitute|swap) (<old>|<it>) [(with|for) something [else]]"
      - "(<may>) (use|put|add|try|(do|make) (it|this) with) <new> (<instead>) (<old>|<it>) [<here>]"
      - "(<may>) (use|put|add|try) <new> instead"
      - "(<may>) (substitute|sub) [in] <new> for (<old>|<it>) [<here>]"
      - "(<may>) (replace|substitute|sub|swap|switch|change|exchange) [out] (<old>|<it>) [out] (with|by) <new> [<here>]"
      - "(<may>) (swap|switch|change|exchange|trade) [out] (<old>|<it>) [out] (for|to) <new> [<here>]"
      - "(is|are|would|will|does|do|can) <new> [be] [a|an] [good|okay|alright|fine|work|do] (<instead>|(<standin>) for) <old> [<here>]"
      - "(would|will|does|do) <new> (work|do|be okay) instead"
      - "[(how|what) about] <new> (<instead>) <old>"
      - "(can|could) <new> be (substituted|used|swapped) (for|<instead>) <old>"
      - "<i> [have] [accidentally] (added|put in) <new> (<instead>) <old>"
      - "(can|could) <old> be (replaced|substituted|swapped) (with|by) <new>"
      - "instead of <old> (<may>) use <new>"
      - "(<may>) (use|used|be using) <new> (for|<instead>) <old> [<here>]"
      - "(<may>) (take out|leave out|remove|skip|drop) <old> and (use|add|put in) <new> [instead]"
      - "[if] <i> <lack> <old> [so|and] ((<may>) use <new> [instead]|(what|how) about <new>|(would|will|does) <new> (work|do|be okay) [instead]|what (can|could|should) <i> use [instead] [<here>])"
      - "((<may>) use <new>|(would|will|does) <new> (work|do|be okay)) (if|since|because|as) <i> <lack> [<old>]"
      - "(is there (something|anything) [else] <i> (can|could)|what other (ingredient|thing) (can|could) <i>) use (for|<instead>) <old>"
      - "how (can|could|do) <i> (replace|substitute [for]) <old> [<here>]"
      - "<new> (can|may|could) be (substituted|used|swapped) (for|<instead>) <old>"
      - "(how|what) about (changing|swapping|switching|replacing) <old> (for|with|to) <new>"
    food_cues: ['\b(substitut\w+|sub|swap\w*|replac\w+|instead|in (place|lieu) of|stand in|interchangeabl\w+|alternatives?)\b']
    examples:
      - what would do the job of buttermilk
      - is there anything that stands in for eggs
      - how do i make this without sour cream
      - which ingredient could take the place of cornstarch
      - will it still work with margarine rather than butter
      - would it ruin it if i put yogurt in instead of cream
      - am i allowed to trade the walnuts for pecans
      - are lemons and limes interchangeable
      - could maple syrup take the place of honey
      - i am thinking of subbing kale for chard
      - does it matter if i use shallots and not onions
      - can brown rice be substituted for quinoa
      - can the ricotta be replaced with cottage cheese
      - what is closest to mascarpone
      - okay to substitute paprika for cayenne
      - thyme can be substituted for oregano right
      - how about changing the butter for oil
      - is dried ginger the same as fresh ginger in a curry
      - help me find something to use in place of tahini
      - is swapping the thyme for rosemary a bad idea
      - any ideas for replacing the fish sauce
      - would i get away with cocoa in place of chocolate
  - {sentences: ["(what|which) [(kind|sort) of] {ingredient} (can|could|should) <i> use [for (him|her|them|my {anything})]"], when: [minding, not cooking], strict: true}
  - sentences:
      - "[<any>] {free_of} [free] (<standin>) (for|to) <old>"
      - "what [else] (can|could|should) <i> use (<instead>) <old> that is {free_of} [free]"
  - sentences: ["[<any>] {free_of} [free] (one|ones|option|options|version|<standin>)", "[is there|have you got] (one|anything|something) (that is {free_of} [free]|{free_of} free|(without|with no) {free_of})",
      "it (has|needs) to be {free_of} [free]"]
    when: [asked for a substitute, not just checked]
  - {sentences: ["(instead of|in place of) <old>"], when: [asked for a substitute]}
  - {sentences: ["what (can|could|should|do) <i> (use|do)", "(can|could) <i> use <new>"], when: [after run_out, not cooking]}
  - sentences:
      - "[<will>] (replace|swap|switch) [out] <old> [out] (with|for) <new>"
      - "[<will>] (substitute|sub|use) <new> (for|<instead>) <old>"
      - "<i> <lack> <old> [so] ((<may>) use <new> [instead]|(would|will) <new> (work|do) [instead]|what (can|could) <i> use [instead])"
    when: [not cooking]
  - sentences:
      - "<i> (do not have|have not got|have no|have got no|can not (find|get)|could not (find|get)|forgot to (buy|get)|am out of|are out of|ran out of|have run out of|am all out of) <old> [left]"
      - "<i> (would rather not|do not want to|would prefer not to) (use|add|put in) <old>"
      - "what (can|could) <i> use for <old>"
      - "[there is] no {ingredient} (left|in the (house|cupboard|fridge))"
      - "there is no {ingredient}"
      - "no {ingredient} [so] what (can|could|should|do) <i> (use|do) [instead]"
      - "(what if|what do i do if) <i> (do not have|have no) (<old>|<it>|any)"
      - "<i> (do not have|have not got) (<it>|any|those|them)"
      - "(<may>) use <new> [for (this|it)|here]"
      - "(would|will) <new> (work|do|be (okay|alright|fine|any good))"
    when: [cooking]
  - sentences: ["(<may>) (do|make) (it|this) with <new> [instead]", "all <i> have [got] (is|are) <new>", "(is|are) <new> (okay|alright|fine) [instead]",
      "<i> (have|have got|bought) <new> ([but] not|but no|instead of) <old>", "{replacement} (okay|alright) [instead]",
      "<i> [have] [only] (have|got|used) <new> (is (that|it) [going to be] (okay|alright|fine)|(will|would|does) (that|it) (work|do|matter))"]
    when: [cooking]
    strict: true
  - sentences:
      - "(<may>) (leave out|skip|omit|do without|go without|not use|make (it|this) without) <old> [<here>]"
      - "(<may>) leave (<old>|<it>|them) out"
      - "(<may>) (omit|do without) (<it>|them)"
      - "(is|are) <old> (necessary|essential|optional|important|crucial|vital)"
      - "do <i> (really need|have to (use|add)) <old>"
    arguments: {replacement: nothing}
    examples:
      - will it be alright without the nutmeg
      - what happens if i do not put the garlic in
      - how important is the vanilla
      - would anyone notice if i dropped the parsley

another_substitute:
  - sentences: &other
      - "(anything|something|what) else [<i> (can|could) use]"
      - "what else (can|could) <i> use"
      - "[is there] (another|any other) [one|option|options|idea|ideas|<standin>]"
      - "<i> (do not have|have not got) (that|those|any of that|any) [either]"
    when: [after substitute, not after another_substitute]
  - sentences: *other
    when: [after another_substitute, not after substitute]

use_substitute:
  - sentences:
      - "[<will>] use <new> (<instead>) (<old>|<it>)"
      - "[<will>] use <new> instead"
      - "<i> (am using|are using|used|have used) <new> (instead|(<instead>) <old>)"
      - "[<will>] (replace|substitute|swap|switch|change) [out] (<old>|<it>) [out] (with|for|to) <new>"
    when: [cooking]
  - sentences: ["(<will>) use <new>"]
    when: [cooking, after substitute]
  - sentences:
      - "[<will>] (leave out|omit) <old>"
      - "[<will>] leave (<old>|<it>|them) out"
      - "(i will|we will|i am going to) skip <old>"
    arguments: {replacement: nothing}
    when: [cooking]

nothing:
  - examples:
      - they brought on a substitute in the second half
      - can we swap seats
      - can i use your phone instead
      - we had a substitute teacher today
      - i need to replace the light bulb
