# Names by whose meaning an unknown one is judged. Nothing else uses them.
food: [lasagne, tiramisu, biryani, paella, gazpacho, ramen, tagine, goulash, pierogi, enchiladas, baklava, kimchi, pho,
  jollof, ceviche, dal makhani, coq au vin, bibimbap, empanadas, borscht, moussaka, chowder, pavlova, satay, tzatziki, harissa,
  dumplings, casserole, cobbler, margarita cocktail, smoothie, spice blend, chutney, pastry, cheese, fresh herbs, a sauce,
  sweetener, cured meat, root vegetable, tropical fruit, breakfast cereal, chocolate bar, roast dinner, comfort food, a recipe,
  fast food, mcdonalds burger, whopper, oreos, doritos, snickers, soda, beer]
other: [money, a payment, a loan, a bank account, a credit card, a reservation, an appointment, a meeting, a complaint, a decision,
  a phone call, a website, software, an app, a computer, a video, a playlist, a song, a game, a password, an email, a document,
  a passport, a flight, a holiday, a car, an engine, a tyre, a battery, furniture, a table, a bed, clothes, a dress, soap,
  a candle, glue, paint, a toy, paper crafts, a garden, friends, a relationship, a job, a career, a business, a budget, a plan,
  a workout, homework, medicine, a pet, the weather, the news, a voice, a name, a setting, an alarm, timing, a fire, a weapon,
  insurance, taxes, a sport, a film, a book, a country, a celebrity, politics, science]
