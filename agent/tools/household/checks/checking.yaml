rules:
  this: "it|this|that|these|those|them|(any|either|all|both) of (it|this|them|those|these)|both dishes|all (this|that|those)|this one|that one|(this|that|the) (recipe|dish|meal)"
  what: "<this>|[the|a|an] {dish}"
  here: "in (<what>|here|there)"
  has: "have|contain|include|use|got|have got"
  fine: "safe|okay|alright|fine|suitable|good"
  suits: "(is|are) (<what>) (<fine>) for|(would|will) (<what>) (be (<fine>) for|suit|do for|work for)|(can|could) i (give|serve|feed) (<what>) to"
  sufferer: "[a|an|(someone|somebody|anyone|people|a (child|kid|friend|guest)) (with|who is|who are|who has) [a|an]] [allergic to] {diet} [allergy|allergies|diet|intolerance|disease]"
  visitor: "friend|friends|guest|guests|sister|brother|son|daughter|mum|mom|dad|partner|wife|husband"
  tag: "right|correct|(is|are|does|do) [not] (it|they|there)"
  risk: "a problem|an issue|a risk|risky|dangerous|off limits|a no go"

contains:
  - sentences:
      - "(does|do|has|have) [not] (<what>) (<has>) [any] {food} [in (it|them)|in]"
      - "(is|are) [not] there [any] {food} (<here>)"
      - "(is|are) (<what>) made (with|from|of) {food}"
      - "(would|will|might) there be [any] {food} (<here>)"
      - "[got] any {allergen} in [the|a|an] {dish}"
    when: [not cooking]
  - {sentences: ["is there anything nutty (<here>)"], arguments: {food: nuts}}
  - sentences:
      - "(does|do|has|have) [the|a|an] {dish} (<has>) [any] {food} [in (it|them)|in]"
      - "(is|are) there [any] {food} in [the|a|an] {dish}"
    when: [cooking]
    strict: true
  - sentences: ["(is|are) [a|an] {dish} [a|an] {allergen}", "(does|do) {dish} count as [a|an] {allergen}"]
    strict: true
  - sentences: ["any {food} (<here>)", "(is|are) there [any] {food}", "any {food}"]
    when: [choosing]
  - {sentences: ["(do|have) they (<has>) [any] {food} [in them]"], when: [choosing, not ordering]}
  - {sentences: ["which [one|ones|of (them|those|these)] (has|have|contains|contain|has got) {food} [in (it|them)]"], when: [choosing, offered]}
  - {sentences: ["[(is|are) there] any {allergen} [in it]"], when: [just checked, not cooking, not ordering]}
  # While cooking, other foods are a question about the list of ingredients.
  - sentences:
      - "(does|has) (<this>) [still] (<has>) [any] {allergen} [in it|in]"
      - "(is|are) there [still] [any] {allergen} [in (<this>|here|there)]"
      - "any {allergen} [in (<this>|here|there)]"
      - "is (<this>) made with {allergen}"
      - "(is|are) there [any] {allergen} in (anything|what) (i am|we are) (cooking|making)"
      - "[(is|are) there] any (trace|traces) of {allergen} [<here>]"
      - "there is nothing with {allergen} (<here>) [<tag>]"
      - "[confirm|check|make sure] [that] there (is|are) no {allergen} [<here>]"
      - "(there (is|are) (no|not any)|(is|are) (there (no|not any)|not there [any])|no) {allergen} (<here>) [<tag>]"
      - "(<this>) (has no|has not got [any]|does not (<has>) [any]) {allergen} [in it] [<tag>]"
      - "(is|are) there [any] {allergen} in the ingredients"
      - "(is|are) there [any] {allergen} in [the|a|an] {dish}"
      - "(does|do|has|have) [the|a|an] {dish} (<has>) [any] {allergen} [in (it|them)|in]"
    when: [cooking]
  - examples: [could there be nuts hiding in a brownie, does the curry have any dairy in it at all, is there anything with gluten in the stew]
    cues:
      - '^(?:(?:does|do|has|have|would|will|might) (?!(?:i|we|you)\b).+ (?:contain|have|got|include)|(?:is|are|could|might) there(?: be)?) (?:any |some |anything with )?(?P<food>(?:(?:nuts?|peanuts?|gluten|wheat|dairy|milk|lactose|eggs?|soya?|sesame|fish|shellfish|celery|mustard)\b(?: or | and )?)+)(?: at all| hiding)?(?: in (?!the (?:fridge|house|cupboard|pantry|freezer)).+|$)'
    when: [not cooking, not ordering]
    addressed: true

suits_diet:
  - sentences:
      - "(is|are) (<what>) [all|both|completely|totally|definitely] {diet} (free|friendly) [or not|too|as well]"
      - "which [one|ones|of (them|those|these)] (is|are) {diet} [free]"
      - "(is|are) (<what>) (free (of|from)|(<fine>) (for|if i am|if you are|when you are|with) [a|an|someone (with|who is) [a|an]]) [allergic to] {diet} [allergy|allergies|diet|intolerance|intolerant|disease]"
      - "(<suits>) <sufferer>"
      - "[is there] anything (<here>) [that] (a|an|my|our) {diet} [<visitor>] (can|could|should|would) not (eat|have)"
      - "((<suits>) (my|our|a|an) {diet} <visitor>|(can|could) (my|our|a|an) {diet} <visitor> (eat|have) (<what>))"
      - "(can|could) (a|an|(someone|somebody|people) (with|who is|who has) [a|an]) [allergic to] {diet} [allergy|allergies|intolerance] (eat|have) (<what>)"
  # "No" is the answer to a claim that it is free of something, when it isn't.
  - sentences:
      - "[the] {dish} (is|are) {diet} free [<tag>]"
      - "(is|are) not [the] {dish} {diet} free"
      - "there (is|are) (no|not any) {diet} in [the|a|an] {dish} <tag>"
      - "[the] {dish} (has no|have no|(does|do) not (<has>) [any]) {diet} [in (it|them)] <tag>"
    when: [not cooking, not ordering]
    strict: true
    addressed: true
  - sentences:
      - "[(it|this|that) is] {diet} free [<tag>]"
      - "is (<this>) without {diet}"
      - "(it|this|that) is (<fine>) for (a|an) {diet} allergy [<tag>]"
      - "are they [all|both] {diet} free"
      - "can i (pack|send|take|bring) (<this>) [in] (for|to|into) (a|an) {diet} free (school|nursery|class|party|lunch)"
    when: [cooking]
    addressed: true
  - {sentences: ["(it|this|that) (is|would be|will be) (<fine>) for <sufferer> [<tag>]"], when: [just checked, not ordering]}
  - {sentences: ["are they [all|both] {diet} [free]"], when: [choosing, not ordering]}
  - sentences: ["(is|are) (<what>) [all|completely|totally] vegan", "can vegans (eat|have) (<what>)"]
    arguments: {diet: vegan}
  - sentences: ["(is|are) (<what>) [all|completely|totally] (vegetarian|veggie|meat free)", "can vegetarians (eat|have) (<what>)"]
    arguments: {diet: vegetarian}
  - {sentences: ["(is|are) (<what>) (pescatarian|pescetarian)"], arguments: {diet: pescatarian}}
  - {sentences: ["(is|are) (<what>) halal"], arguments: {diet: halal}}
  - {sentences: ["(is|are) (<what>) kosher"], arguments: {diet: kosher}}

allergens:
  - sentences:
      - "(what|which) allergens [are [there]] [<here>]"
      - "(what|which) allergens (does|do) (<what>) (<has>)"
      - "[what are|list|read|read me|give me|check] the allergens [<here>|(of|for) (<what>)]"
      - "[are there] [any] allergens [<here>]"
      - "(does|do) (<what>) (<has>) [any] allergens"
      - "check [<what>] for allergens"
    examples: [give me the allergen information for this dish, which common allergens go into it, what should people with allergies know about this recipe]
    cues: ['\ballergens?\b']

suits_household:
  - sentences:
      - "[is there] anything [<here>] [that] {person} ((am|is|are) allergic to|(can|should) not (eat|have)) [<here>]"
      - "(does|do) (<what>) (<has>) anything [that] {person} ((am|is|are) allergic to|(can|should) not (eat|have))"
      - "(am|is|are) {person} allergic to (anything (<here>)|<this>)"
      - "is (<this>) safe [to eat]"
      - "(it|this|that) is (safe [<tag>]|(<fine>) for {person} [<tag>])"
      - "is it (<fine>) to give {person} (some|any|a (slice|piece|bit|bite|taste))"
      - "(which|what) [of the] ingredients [<here>] (can not {person}|can {person} not) (eat|have)"
      - "what (should|do) (i|we) [need to] (watch|look) out for (<here>)"
      - "[is there] anything (<here>) [that] (i|we) (should|need to) (worry about|know about|avoid|(watch|look) out for)"
      - "(is|are) (<what>) (<fine>) (for|with) {person} [to (eat|have)|allergy|allergies|diet]"
      - "(<suits>) {person}"
      - "(is|are|would|will) (<what>) [going to] [be] (<risk>) [for {person}]"
      - "((would|will) (<what>)|(is|are) (<what>) going to) be (safe|okay|alright) [to eat] for {person}"
      - "((would|will) (<what>)|(is|are) (<what>) going to) be safe [to eat]"
      - "(would|will|could|might) (<what>) (set off|trigger|affect) {person} (allergy|allergies)"
      - "(am|is|are|would|will) {person} [be] (okay|alright|fine|safe) (with|eating|to eat|to have) (<what>)"
      - "(can|could|may) {person} (eat|have) (<this>)"
      - "(is|will) (<this>) [be] (<fine>) for (everyone|everybody|(the|our|my) (guest|guests))"
      - "check [<this>] (for|against) [my|our] allergies"
    likely: [is there anything I'm allergic to in this]
    examples: [does this clash with any of our allergies, will this set off my allergy, is anything in here a problem for my allergies,
      could this dish give me a reaction, does this fit my diet, does it suit everybody at the table,
      would my son or my daughter react to it, is it something my wife or my husband must avoid]
  - sentences: ["(can|could|may) ({person}|he|she|they) [still] (eat|have|try) (some|any|a (slice|piece|bit|bite|bowl|portion|taste)) [of (<what>)]"]
    when: [cooking]
    strict: true
  - sentences: ["((would|will) [the] {dish}|(is|are) [the] {dish} going to) be (okay|alright)"]
    when: [not cooking]
    strict: true
  - sentences: ["(is|are) [the] {dish} out for {person}", "check [the] {dish} (for {person}|(for|against) [my|our] allergies)"]
    when: [not cooking]
    strict: true
  - sentences: ["(can|could|may) {person} (eat|safely have) [the|a|an] {dish}", "(is|are) [the] {dish} safe"]
    strict: true
  - {sentences: ["(can|could|may) {person} have [some] {dish} safely"], strict: true}
  - sentences: ["(is|are) there any [of (it|that|them)] in [the|a|an] {dish}", "(does|do|has|have) [the|a|an] {dish} (<has>) any [in (it|them)]"]
    when: [minding, not ordering]
  - examples: [is there anything to worry about in the stew, what in a pesto might i be allergic to, is the curry going to be alright for us]
    cues: ['^(?:what|anything|is|are|will|would|how about)\b(?!.*\b(?:freez|fridge|reheat|keep|still|old|days?|raw|date|left|instead|to (?:use|cook)))(?=.*\b(?:(?:worry|careful|watch out|look out) .*\bin|in .*\ballergic to$|allergic to in|be (?:okay|alright|safe|fine)(?: for .+)?$|(?:is|are) (?:it|that|they) (?:okay|alright|safe)(?: for .+)?$))']
    when: [not cooking, not ordering]
    addressed: true
  - sentences:
      - "(is|are) [the|a|an] {dish} (okay|alright|fine|allowed|off limits)"
      - "(would|will) [the|a|an] {dish} be (fine|allowed)"
      - "(does|do) [the] {dish} count"
      - "(is|are) [the] {dish} out"
    when: [minding, not cooking, not ordering]
    strict: true
  - {sentences: ["what is (the (problem|issue|matter)|wrong) with (<this>)", "why not"], when: [just checked, minding]}
  - {sentences: ["(and|what about|how about|can|could) [for] {person}"], when: [just checked], strict: true}
  - sentences: ["(what|how) about [the|a|an] {dish}"]
    when: [after remember_needs, not cooking, not choosing]
    strict: true

suits_another:
  - sentences: ["((can|could|may) {person} [still]|(is|are) {person} (allowed|able) to) (eat|have|drink|try) [the|some|any|a|an] {dish}",
      "(is|are) {person} allowed [the|some|any|a|an] {dish}"]
# The conditions put this ahead of the searches and questions that are worded alike.
check_again:
  - sentences: &again
      - "(and|or|what about|how about|same for|what about for|and for) [any] {other} [free] [too|as well|instead]"
    when: [just checked, not ordering, not cooking]
  - {sentences: *again, when: [just checked, not ordering, cooking]}

make_without:
  - sentences:
      - "(can|could) (i|we|you) (make|do) (<this>) (without [it|that|them]|(safe|suitable) [for {anything}])"
      - "what (can|could|should) (i|we) (use|put in|swap [it for|that for]) [instead]"
      - "(can|could) (i|we) [just] (leave (it|that|them) out|skip (it|that|them)|swap (it|that|them))"
      - "((can|could) (i|we)|what if (i|we)) (use|used) [some] {replacement} instead"
      - "(is there a way|any way) (round|around) (it|that)"
    when: [just checked, not cooking, not ordering]
  - sentences: ["is there (a|an) {free_of} [free] (version|one|kind|alternative|substitute)"]
    when: [just checked, not cooking, not ordering, not choosing]
warn_against:
  - sentences: ["(can|could|may|should) (i|we) (have|use|drink) [some|any|a|an] {food}", "(am i|are we) allowed [to (eat|have)] {food}"]
    when: [not ordering]
    strict: true
  - sentences: ["(can|could|should|shall) (i|we) (add|put in|throw in|top it with|serve it with|sprinkle on) [some|a few|a little] {food} [to (<this>)|on top|too|as well]",
      "(can|could|should|shall) (i|we) (put|have|use|spread) [some|a few|a little] {food} (on|in|with) (<this>|top)",
      "((what|how) about [with|adding]|[{anything}] if (i|we) (add|use|put in)) [some|a few] {food}"]
    when: [cooking]
    strict: true

explain_checks:
  - {sentences: &sure ["are you [quite|absolutely|completely] (sure|certain)", "(so it is|so that is|is it definitely|is it really) safe", "do you promise"], when: [just checked]}
  - {sentences: *sure, when: [after remember_needs, cooking]}
  - sentences: ["(what about|do you check [for]|can you see) (traces|cross contamination)"]

explain_traces:
  - sentences:
      - "(what if (i|we|he|she|they)|(can|could) [not] (i|we|he|she|they) [not]) [just] (pick|scrape) ([the] {allergen} (off|out)|(off|out) the {allergen})"
      - "(does|will|would) [not] (cooking|baking|heat|heating|boiling|frying) [it] (destroy|kill|remove|get rid of) the (allergen|allergens|{allergen})"
      - "a (little|tiny|small) (bit|amount) (will|would|can) not hurt [him|her|them] [will it|would it|right]"
    when: [minding]
    addressed: true

allergic_reaction:
  - sentences:
      - "[{anything}] (am|is|are) having [a|an] [bad|severe|serious] (allergic reaction|anaphylaxis|anaphylactic (shock|reaction)) [{anything}]"
      - "[{anything}] (going|gone|is) (into|in) (anaphylaxis|anaphylactic shock) [{anything}]"
      - "[{anything}] (his|her|my|their|son's|daughter's) (lips|face|tongue|throat|mouth) (is|are|has|have) (swelling|swollen|closing) [up]"
  - addressed: true
    sentences:
      - "[{anything}] (am|is|are) having a [bad|severe|serious] reaction"
      - "[{anything}] (can not breathe|is (struggling to breathe|wheezing)|has stopped breathing)"
      - "(where is|get|(should|how do) i (use|give)) (the|his|her|my|an) (epipen|epi pen|adrenaline pen)"
      - "what (do|should) i do (for|about|in) an allergic reaction"
      - "call (an ambulance|911|999|112)"

swap_what_we_avoid:
  - sentences:
      - "make the (swap|swaps|substitutions)"
      - "make (<this>) (safe|suitable) [for (me|us)]"
      - "(swap|take|leave) out (what|whatever|anything|everything) (i|we) (can not (eat|have)|am allergic to|are allergic to)"
    when: [cooking]

nothing:
  - examples: [is it safe to travel to egypt, is this neighbourhood safe at night, is my money safe, is it okay to park here]
