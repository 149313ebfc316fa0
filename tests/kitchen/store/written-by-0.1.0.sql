-- A store as Sous 0.1.0 wrote it, from model-written recipes and requests. Never edit it: add one for each new format.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    value TEXT NOT NULL
);
INSERT INTO "actions" VALUES(1,1799168400.0,'{"at":1799168400.0,"tool":"remember_needs","said":"Noted: you''re allergic to sesame.","changes":[["need","you|allergy|sesame|",null,"{\"food\":\"sesame\",\"kind\":\"allergy\",\"person\":\"you\",\"until\":null}"]],"undo":"after a yes","arguments":{"statement":"i am allergic to sesame"}}');
INSERT INTO "actions" VALUES(2,1799168401.0,'{"at":1799168401.0,"tool":"remember_tastes","said":"Noted: Sam is vegetarian, through Friday.","changes":[["need","sam|diet|vegetarian|guest",null,"{\"food\":\"vegetarian\",\"kind\":\"diet\",\"person\":\"Sam\",\"until\":1799467200.0}"]],"undo":"freely","arguments":{"statement":"sam is coming on friday and he is vegetarian"}}');
INSERT INTO "actions" VALUES(3,1799168402.0,'{"at":1799168402.0,"tool":"remember_tastes","said":"Noted: you don''t like olives.","changes":[["need","you|dislike|olives|",null,"{\"food\":\"olives\",\"kind\":\"dislike\",\"person\":\"you\",\"until\":null}"]],"undo":"freely","arguments":{"statement":"i do not like olives"}}');
INSERT INTO "actions" VALUES(4,1799168403.0,'{"at":1799168403.0,"tool":"set_oven","said":"Noted: you have a fan oven.","changes":[["preferences","household",null,"{\"pace\":1.0,\"volume\":1.0,\"wake_word_only\":false,\"units\":null,\"temperature_scale\":null,\"oven\":\"fan\",\"servings\":null,\"hints_given\":[]}"]],"undo":"freely","arguments":{"oven":"fan"}}');
INSERT INTO "actions" VALUES(5,1799168404.0,'{"at":1799168404.0,"tool":"set_usual_servings","said":"Noted: you usually cook for 2.","changes":[["preferences","household","{\"pace\":1.0,\"volume\":1.0,\"wake_word_only\":false,\"units\":null,\"temperature_scale\":null,\"oven\":\"fan\",\"servings\":null,\"hints_given\":[]}","{\"pace\":1.0,\"volume\":1.0,\"wake_word_only\":false,\"units\":null,\"temperature_scale\":null,\"oven\":\"fan\",\"servings\":2,\"hints_given\":[]}"]],"undo":"freely","arguments":{"people":"two"}}');
INSERT INTO "actions" VALUES(6,1799168405.0,'{"at":1799168405.0,"tool":"stock_pantry","said":"Noted: you have six eggs and one kilogram of rice.","changes":[["pantry","egg",null,"{\"name\":\"eggs\",\"quantity\":{\"amount\":\"6\",\"up_to\":null,\"unit\":null},\"pack\":null}"],["pantry","rice",null,"{\"name\":\"rice\",\"quantity\":{\"amount\":\"1\",\"up_to\":null,\"unit\":\"kilogram\"},\"pack\":null}"]],"undo":"freely","arguments":{"items":"six eggs and a kilo of rice"}}');
INSERT INTO "actions" VALUES(7,1799168406.0,'{"at":1799168406.0,"tool":"set_price","said":"Butter, two dollars fifty at Corner Shop.","changes":[["told price","cornershop:butter",null,"{\"product\":{\"id\":\"cornershop:butter\",\"shop\":\"Corner Shop\",\"name\":\"butter\",\"price\":{\"amount\":\"2.50\",\"currency\":\"USD\"},\"dated\":\"2027-01-05\",\"size\":[null,null,null,false,\"\",\"\"],\"variant\":\"\",\"brand\":\"\",\"category\":\"\",\"description\":\"\",\"code\":\"\",\"was\":null,\"promotion\":\"\",\"estimate\":false},\"at\":1799168406.0}"]],"undo":"freely","arguments":{"product":"butter","price":"two fifty","shop":"corner shop"}}');
INSERT INTO "actions" VALUES(8,1799168409.0,'{"at":1799168409.0,"tool":"plan_dinners","said":"Chickpea curry. I''ve put 11 things on the list. I skipped salt, which you have.","changes":[["plan","last",null,"{\"request\":\"one dinner\",\"passed_over\":[]}"],["shopping","vegetable-oil",null,"{\"id\":\"vegetable-oil\",\"name\":\"vegetable oil\",\"needs\":[{\"quantity\":{\"amount\":\"3/2\",\"up_to\":null,\"unit\":\"tablespoon\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","onion",null,"{\"id\":\"onion\",\"name\":\"onions\",\"needs\":[{\"quantity\":{\"amount\":\"1\",\"up_to\":null,\"unit\":null},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","garlic",null,"{\"id\":\"garlic\",\"name\":\"garlic\",\"needs\":[{\"quantity\":{\"amount\":\"2\",\"up_to\":null,\"unit\":\"clove\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","ginger",null,"{\"id\":\"ginger\",\"name\":\"ginger\",\"needs\":[{\"quantity\":{\"amount\":\"3/2\",\"up_to\":null,\"unit\":\"teaspoon\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","ground-cumin",null,"{\"id\":\"ground-cumin\",\"name\":\"ground cumin\",\"needs\":[{\"quantity\":{\"amount\":\"1\",\"up_to\":null,\"unit\":\"teaspoon\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","turmeric",null,"{\"id\":\"turmeric\",\"name\":\"turmeric\",\"needs\":[{\"quantity\":{\"amount\":\"1/4\",\"up_to\":null,\"unit\":\"teaspoon\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","chilly-powder",null,"{\"id\":\"chilly-powder\",\"name\":\"chilli powder\",\"needs\":[{\"quantity\":{\"amount\":\"1/4\",\"up_to\":null,\"unit\":\"teaspoon\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","tinned-tomato",null,"{\"id\":\"tinned-tomato\",\"name\":\"canned tomatoes\",\"needs\":[{\"quantity\":{\"amount\":\"200\",\"up_to\":null,\"unit\":\"gram\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","tinned-chickpea",null,"{\"id\":\"tinned-chickpea\",\"name\":\"canned chickpeas\",\"needs\":[{\"quantity\":{\"amount\":\"400\",\"up_to\":null,\"unit\":\"gram\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","garam-masala",null,"{\"id\":\"garam-masala\",\"name\":\"garam masala\",\"needs\":[{\"quantity\":{\"amount\":\"1\",\"up_to\":null,\"unit\":\"teaspoon\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["shopping","lemon-juice",null,"{\"id\":\"lemon-juice\",\"name\":\"lemon juice\",\"needs\":[{\"quantity\":{\"amount\":\"3/2\",\"up_to\":null,\"unit\":\"teaspoon\"},\"pack\":null,\"size\":\"\",\"dish\":\"Chickpea curry\"}],\"ticked\":false}"],["planned","00eade597cbe",null,"{\"title\":\"Chickpea curry\",\"at\":1799168409.0,\"ingredients\":[{\"text\":\"3 tbsp vegetable oil\",\"name\":\"vegetable oil\",\"quantity\":{\"amount\":\"3/2\",\"up_to\":null,\"unit\":\"tablespoon\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"2 onions, finely chopped\",\"name\":\"onions\",\"quantity\":{\"amount\":\"1\",\"up_to\":null,\"unit\":null},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"finely chopped\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"4 cloves garlic, grated\",\"name\":\"garlic\",\"quantity\":{\"amount\":\"2\",\"up_to\":null,\"unit\":\"clove\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"grated\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"1 tbsp grated ginger\",\"name\":\"ginger\",\"quantity\":{\"amount\":\"3/2\",\"up_to\":null,\"unit\":\"teaspoon\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"grated\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":true},{\"text\":\"2 tsp ground cumin\",\"name\":\"ground cumin\",\"quantity\":{\"amount\":\"1\",\"up_to\":null,\"unit\":\"teaspoon\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"1/2 tsp turmeric\",\"name\":\"turmeric\",\"quantity\":{\"amount\":\"1/4\",\"up_to\":null,\"unit\":\"teaspoon\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"1/2 tsp chilli powder\",\"name\":\"chilli powder\",\"quantity\":{\"amount\":\"1/4\",\"up_to\":null,\"unit\":\"teaspoon\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"400 g canned tomatoes\",\"name\":\"canned tomatoes\",\"quantity\":{\"amount\":\"200\",\"up_to\":null,\"unit\":\"gram\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"800 g canned chickpeas, drained\",\"name\":\"canned chickpeas\",\"quantity\":{\"amount\":\"400\",\"up_to\":null,\"unit\":\"gram\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"drained\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"1 tsp salt\",\"name\":\"salt\",\"quantity\":{\"amount\":\"1/2\",\"up_to\":null,\"unit\":\"teaspoon\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"2 tsp garam masala\",\"name\":\"garam masala\",\"quantity\":{\"amount\":\"1\",\"up_to\":null,\"unit\":\"teaspoon\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false},{\"text\":\"1 tbsp lemon juice\",\"name\":\"lemon juice\",\"quantity\":{\"amount\":\"3/2\",\"up_to\":null,\"unit\":\"teaspoon\"},\"alternative\":null,\"pack\":null,\"size\":\"\",\"preparation\":\"\",\"comment\":\"\",\"optional\":false,\"part\":\"\",\"rough_amount\":\"\",\"measured_prepared\":false}],\"place\":0,\"suggested\":true}"]],"undo":"freely","arguments":{"request":"one dinner"}}');
INSERT INTO "actions" VALUES(9,1799168410.0,'{"at":1799168410.0,"tool":"start_recipe","said":"Cheese omelette. Scaled to serve 2, 5 steps, about ten minutes. Want the ingredients and the prep?","changes":[["dish","2877ea2b4f66",null,"{\"recipe_id\":\"2877ea2b4f66\",\"touched_at\":1799168410.0,\"turn\":1,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}"],["dish","2877ea2b4f66","{\"recipe_id\":\"2877ea2b4f66\",\"touched_at\":1799168410.0,\"turn\":1,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}","{\"recipe_id\":\"2877ea2b4f66\",\"touched_at\":1799168410.0,\"turn\":2,\"anchor\":null,\"adaptation\":{\"scale\":\"2\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}"]],"undo":"freely","arguments":{"dish":"cheese omelette"}}');
INSERT INTO "actions" VALUES(10,1799168411.0,'{"at":1799168411.0,"tool":"add_favourite","said":"I''ve added Cheese omelette to your favourites.","changes":[["favourite","2877ea2b4f66",null,"{\"recipe_id\":\"2877ea2b4f66\",\"title\":\"Cheese omelette\",\"at\":1799168411.0}"]],"undo":"freely","arguments":{}}');
INSERT INTO "actions" VALUES(11,1799168412.0,'{"at":1799168412.0,"tool":"go_to_step","said":"Step 5. Last step. Fold the omelette in two and slide it onto a plate.","changes":[["dish","2877ea2b4f66","{\"recipe_id\":\"2877ea2b4f66\",\"touched_at\":1799168410.0,\"turn\":2,\"anchor\":null,\"adaptation\":{\"scale\":\"2\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}","{\"recipe_id\":\"2877ea2b4f66\",\"touched_at\":1799168412.0,\"turn\":3,\"anchor\":{\"offset\":289,\"quote\":\"Fold the omelette in two and slide it onto a plate.\"},\"adaptation\":{\"scale\":\"2\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}"]],"undo":"freely","arguments":{"step":"last"}}');
INSERT INTO "actions" VALUES(12,1799168413.0,'{"at":1799168413.0,"tool":"next_step","said":"That was the last step of Cheese omelette. That used up your eggs. Enjoy!","changes":[["dish","2877ea2b4f66","{\"recipe_id\":\"2877ea2b4f66\",\"touched_at\":1799168412.0,\"turn\":3,\"anchor\":{\"offset\":289,\"quote\":\"Fold the omelette in two and slide it onto a plate.\"},\"adaptation\":{\"scale\":\"2\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}",null],["cooked","2877ea2b4f66 1799168413.0",null,"{\"recipe_id\":\"2877ea2b4f66\",\"title\":\"Cheese omelette\",\"at\":1799168413.0}"],["pantry","egg","{\"name\":\"eggs\",\"quantity\":{\"amount\":\"6\",\"up_to\":null,\"unit\":null},\"pack\":null}",null]],"undo":"freely","arguments":{}}');
INSERT INTO "actions" VALUES(13,1799168414.0,'{"at":1799168414.0,"tool":"add_to_shopping_list","said":"Added soap.","changes":[["shopping","soap",null,"{\"id\":\"soap\",\"name\":\"soap\",\"needs\":[{\"quantity\":null,\"pack\":null,\"size\":\"\",\"dish\":\"\"}],\"ticked\":false}"]],"undo":"freely","arguments":{"items":"soap"}}');
INSERT INTO "actions" VALUES(14,1799168415.0,'{"at":1799168415.0,"tool":"undo","said":"I''ve undone adding soap to the list.","changes":[["shopping","soap","{\"id\":\"soap\",\"name\":\"soap\",\"needs\":[{\"quantity\":null,\"pack\":null,\"size\":\"\",\"dish\":\"\"}],\"ticked\":false}",null],["undone","13",null,"true"]],"undo":"freely","arguments":{}}');
INSERT INTO "actions" VALUES(15,1799168416.0,'{"at":1799168416.0,"tool":"start_recipe","said":"Plain rice. Scaled to serve 2, 5 steps, about twenty-five minutes. Want the ingredients?","changes":[["dish","b5c6f7deefc3",null,"{\"recipe_id\":\"b5c6f7deefc3\",\"touched_at\":1799168416.0,\"turn\":1,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}"],["dish","b5c6f7deefc3","{\"recipe_id\":\"b5c6f7deefc3\",\"touched_at\":1799168416.0,\"turn\":1,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}","{\"recipe_id\":\"b5c6f7deefc3\",\"touched_at\":1799168416.0,\"turn\":2,\"anchor\":null,\"adaptation\":{\"scale\":\"1/2\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}"]],"undo":"freely","arguments":{"dish":"plain rice"}}');
INSERT INTO "actions" VALUES(16,1799168417.0,'{"at":1799168417.0,"tool":"set_servings","said":"Noted: as written, it serves 3.","changes":[["servings","b5c6f7deefc3",null,"{\"count\":3,\"estimated\":false}"]],"undo":"freely","arguments":{"written_for":"three"}}');
INSERT INTO "actions" VALUES(17,1799168419.0,'{"at":1799168419.0,"tool":"delete_recipe","said":"Removed Plain rice.","changes":[["recipe swap","ecca87ceae804a7dac9665056467ba44","{\"key\":\"ecca87ceae804a7dac9665056467ba44\",\"done\":false}","{\"key\":\"ecca87ceae804a7dac9665056467ba44\",\"done\":true}"],["screen","screen",null,"{\"view\":\"cookbook\",\"behind\":[\"conversation\"],\"recipe_id\":\"\",\"choices\":[],\"words\":\"\",\"filters\":[],\"page\":0,\"goods\":\"\",\"at\":1799168419.0,\"dish\":[\"\",0]}"]],"undo":"freely","arguments":{"recipe_id":"b5c6f7deefc3"}}');
INSERT INTO "actions" VALUES(18,1799168420.0,'{"at":1799168420.0,"tool":"save_recipe","said":"Saved Pancakes.","changes":[["screen","screen","{\"view\":\"cookbook\",\"behind\":[\"conversation\"],\"recipe_id\":\"\",\"choices\":[],\"words\":\"\",\"filters\":[],\"page\":0,\"goods\":\"\",\"at\":1799168419.0,\"dish\":[\"\",0]}","{\"view\":\"recipe\",\"behind\":[\"conversation\",\"cookbook\"],\"recipe_id\":\"e4f58955bb2e\",\"choices\":[],\"words\":\"\",\"filters\":[],\"page\":0,\"goods\":\"\",\"at\":1799168420.0,\"dish\":[\"\",0]}"]],"undo":"freely","arguments":{"recipe_id":"e4f58955bb2e"}}');
INSERT INTO "actions" VALUES(19,1799168420.0,'{"at":1799168420.0,"tool":"start_recipe","said":"Gran''s Flapjacks. Serves 8, 3 steps, an estimated twenty-five minutes. Preheat the oven to one hundred and sixty degrees Celsius fan now. Want the ingredients?","changes":[["dish","23ca27b5dffb",null,"{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168420.0,\"turn\":3,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}"],["dish","23ca27b5dffb","{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168420.0,\"turn\":3,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}","{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168420.0,\"turn\":4,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}"]],"undo":"freely","arguments":{"dish":"flapjacks"}}');
INSERT INTO "actions" VALUES(20,1799168421.0,'{"at":1799168421.0,"tool":"add_note","said":"Noted for Gran''s Flapjacks: line the tin.","changes":[["note","eea159edee1d413191d3f943938b1a05",null,"{\"id\":\"eea159edee1d413191d3f943938b1a05\",\"recipe_id\":\"23ca27b5dffb\",\"anchor\":null,\"text\":\"line the tin\"}"]],"undo":"freely","arguments":{"note":"line the tin"}}');
INSERT INTO "actions" VALUES(21,1799168422.0,'{"at":1799168422.0,"tool":"use_substitute","said":"One hundred and twenty-five grams of margarine instead of the butter.","changes":[["dish","23ca27b5dffb","{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168420.0,\"turn\":4,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[]},\"set_aside\":false}","{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168422.0,\"turn\":5,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[{\"original\":\"butter\",\"replacements\":[{\"name\":\"margarine\",\"ratio\":\"1\",\"unit\":null}]}]},\"set_aside\":false}"]],"undo":"freely","arguments":{"ingredient":"butter","replacement":"margarine"}}');
INSERT INTO "actions" VALUES(22,1799168423.0,'{"at":1799168423.0,"tool":"scale_recipe","said":"Doubled, to serve 16. Want the ingredients?","changes":[["dish","23ca27b5dffb","{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168422.0,\"turn\":5,\"anchor\":null,\"adaptation\":{\"scale\":\"1\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[{\"original\":\"butter\",\"replacements\":[{\"name\":\"margarine\",\"ratio\":\"1\",\"unit\":null}]}]},\"set_aside\":false}","{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168423.0,\"turn\":6,\"anchor\":null,\"adaptation\":{\"scale\":\"2\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[{\"original\":\"butter\",\"replacements\":[{\"name\":\"margarine\",\"ratio\":\"1\",\"unit\":null}]}]},\"set_aside\":false}"]],"undo":"freely","arguments":{"factor":"double"}}');
INSERT INTO "actions" VALUES(23,1799168424.0,'{"at":1799168424.0,"tool":"go_to_step","said":"Step 2. Stir in five hundred and fifty grams of oats.","changes":[["dish","23ca27b5dffb","{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168423.0,\"turn\":6,\"anchor\":null,\"adaptation\":{\"scale\":\"2\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[{\"original\":\"butter\",\"replacements\":[{\"name\":\"margarine\",\"ratio\":\"1\",\"unit\":null}]}]},\"set_aside\":false}","{\"recipe_id\":\"23ca27b5dffb\",\"touched_at\":1799168424.0,\"turn\":7,\"anchor\":{\"offset\":32,\"quote\":\"Stir in the oats.\\nBake at 180C for 20 minutes.\"},\"adaptation\":{\"scale\":\"2\",\"units\":null,\"temperature_scale\":null,\"oven\":null,\"swaps\":[{\"original\":\"butter\",\"replacements\":[{\"name\":\"margarine\",\"ratio\":\"1\",\"unit\":null}]}]},\"set_aside\":false}"]],"undo":"freely","arguments":{"step":"two"}}');
INSERT INTO "actions" VALUES(24,1799168425.0,'{"at":1799168425.0,"tool":"add_to_shopping_list","said":"Added two lemons.","changes":[["shopping","lemon",null,"{\"id\":\"lemon\",\"name\":\"lemons\",\"needs\":[{\"quantity\":{\"amount\":\"2\",\"up_to\":null,\"unit\":null},\"pack\":null,\"size\":\"\",\"dish\":\"\"}],\"ticked\":false}"]],"undo":"freely","arguments":{"items":"two lemons"}}');
INSERT INTO "actions" VALUES(25,1799168426.0,'{"at":1799168426.0,"tool":"share_shopping_list","said":"Scan the code on the screen with your phone. It holds the whole list.","changes":[["handover","latest",null,"{\"title\":\"Shopping list\",\"text\":\"Fruit and vegetables\\n- 1 onion\\n- 2 cloves garlic\\n- 1½ tsp ginger\\n- 1½ tsp lemon juice\\n- 2 lemons\\n\\nTins and jars\\n- 200 g canned tomatoes\\n- 400 g canned chickpeas\\n\\nOils and sauces\\n- 1½ tbsp vegetable oil\\n\\nHerbs and spices\\n- 1 tsp ground cumin\\n- ¼ tsp turmeric\\n- ¼ tsp chilli powder\\n- 1 tsp garam masala\",\"link\":\"\",\"at\":1799168426.0}"]],"undo":"freely","arguments":{}}');
INSERT INTO "actions" VALUES(26,1799168427.0,'{"at":1799168427.0,"tool":"open_shop","said":"Opened Luigi''s. What would you like?","changes":[["cart","luigis",null,"{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[],\"touched_at\":1799168427.0,\"closed\":false}"]],"undo":"freely","arguments":{"shop":"luigi''s"}}');
INSERT INTO "actions" VALUES(27,1799168428.0,'{"at":1799168428.0,"tool":"add_to_cart","said":"Added one Margherita Pizza. The total is nine dollars.","changes":[["cart","luigis","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[],\"touched_at\":1799168427.0,\"closed\":false}","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[],\"touched_at\":1799168428.0,\"closed\":false}"],["cart","luigis","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[],\"touched_at\":1799168428.0,\"closed\":false}","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[{\"product_id\":\"d39d903a80013be2\",\"label\":\"Margherita Pizza\",\"size\":\"\",\"quantity\":1,\"grams\":null,\"note\":\"\",\"list_item\":\"\"}],\"touched_at\":1799168428.0,\"closed\":false}"]],"undo":"freely","arguments":{"items":"a margherita pizza"}}');
INSERT INTO "actions" VALUES(28,1799168430.0,'{"at":1799168430.0,"tool":"place_order","said":"The order to Luigi''s, which only they can cancel.","changes":[],"undo":"never","arguments":{}}');
INSERT INTO "actions" VALUES(29,1799168431.0,'{"at":1799168431.0,"tool":"open_shop","said":"Opened Luigi''s. What would you like?","changes":[["cart","luigis",null,"{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[],\"touched_at\":1799168431.0,\"closed\":false}"]],"undo":"freely","arguments":{"shop":"luigi''s"}}');
INSERT INTO "actions" VALUES(30,1799168432.0,'{"at":1799168432.0,"tool":"add_to_cart","said":"Added one Garlic Bread. Careful with the garlic bread. There may be sesame in the garlic bread, so check the label. You''re allergic to sesame. The total is four dollars.","changes":[["cart","luigis","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[],\"touched_at\":1799168431.0,\"closed\":false}","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[],\"touched_at\":1799168432.0,\"closed\":false}"],["cart","luigis","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[],\"touched_at\":1799168432.0,\"closed\":false}","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[{\"product_id\":\"70ac4689e83d7f35\",\"label\":\"Garlic Bread\",\"size\":\"\",\"quantity\":1,\"grams\":null,\"note\":\"\",\"list_item\":\"\"}],\"touched_at\":1799168432.0,\"closed\":false}"]],"undo":"freely","arguments":{"items":"a garlic bread"}}');
INSERT INTO "actions" VALUES(31,1799168433.0,'{"at":1799168433.0,"tool":"close_shop","said":"Closed Luigi''s. Nothing is ordered, and your cart is kept.","changes":[["cart","luigis","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[{\"product_id\":\"70ac4689e83d7f35\",\"label\":\"Garlic Bread\",\"size\":\"\",\"quantity\":1,\"grams\":null,\"note\":\"\",\"list_item\":\"\"}],\"touched_at\":1799168432.0,\"closed\":false}","{\"shop\":{\"name\":\"Luigi''s\",\"kind\":\"restaurant\",\"currency\":\"USD\",\"email\":\"\",\"phone\":\"\",\"order_url\":\"http://127.0.0.1:37559/orders\"},\"lines\":[{\"product_id\":\"70ac4689e83d7f35\",\"label\":\"Garlic Bread\",\"size\":\"\",\"quantity\":1,\"grams\":null,\"note\":\"\",\"list_item\":\"\"}],\"touched_at\":1799168432.0,\"closed\":true}"]],"undo":"freely","arguments":{}}');
INSERT INTO "actions" VALUES(32,1799168434.0,'{"at":1799168434.0,"tool":"show_view","said":"12 things: one onion, two cloves of garlic, ginger and lemon juice. More?","changes":[["screen","screen","{\"view\":\"recipe\",\"behind\":[\"conversation\",\"cookbook\"],\"recipe_id\":\"e4f58955bb2e\",\"choices\":[],\"words\":\"\",\"filters\":[],\"page\":0,\"goods\":\"\",\"at\":1799168420.0,\"dish\":[\"\",0]}","{\"view\":\"list\",\"behind\":[\"cooking\"],\"recipe_id\":\"e4f58955bb2e\",\"choices\":[],\"words\":\"\",\"filters\":[],\"page\":0,\"goods\":\"\",\"at\":1799168434.0,\"dish\":[\"23ca27b5dffb\",7]}"]],"undo":"freely","arguments":{"view":"list"}}');
INSERT INTO "actions" VALUES(33,1799168435.0,'{"at":1799168435.0,"tool":"scroll","said":"Scrolled down.","changes":[["scroll","screen",null,"{\"screens\":1}"]],"undo":"freely","arguments":{"direction":"down"}}');
INSERT INTO "actions" VALUES(34,1799168436.0,'{"at":1799168436.0,"tool":"start_timer","said":"Egg, ten seconds.","changes":[["timer","8911e8fcb30c4d14b8740b7fd96e1413",null,"{\"id\":\"8911e8fcb30c4d14b8740b7fd96e1413\",\"label\":\"egg\",\"seconds\":10,\"set_for_s\":10,\"started_at\":1799168436.0,\"ends_at\":1799168446.0,\"paused_at\":null,\"stopped_at\":null,\"advice\":\"\",\"second_side\":false,\"spare_s\":0,\"repeats\":false,\"reminder\":false,\"by_the_clock\":false,\"recipe_id\":\"23ca27b5dffb\"}"]],"undo":"freely","arguments":{"duration":"ten seconds","label":"egg"}}');
INSERT INTO "actions" VALUES(35,1799168448.0,'{"at":1799168448.0,"tool":"stop","said":"Egg timer off.","changes":[["timer","8911e8fcb30c4d14b8740b7fd96e1413","{\"id\":\"8911e8fcb30c4d14b8740b7fd96e1413\",\"label\":\"egg\",\"seconds\":10,\"set_for_s\":10,\"started_at\":1799168436.0,\"ends_at\":1799168446.0,\"paused_at\":null,\"stopped_at\":null,\"advice\":\"\",\"second_side\":false,\"spare_s\":0,\"repeats\":false,\"reminder\":false,\"by_the_clock\":false,\"recipe_id\":\"23ca27b5dffb\"}","{\"id\":\"8911e8fcb30c4d14b8740b7fd96e1413\",\"label\":\"egg\",\"seconds\":10,\"set_for_s\":10,\"started_at\":1799168436.0,\"ends_at\":1799168446.0,\"paused_at\":null,\"stopped_at\":1799168448.0,\"advice\":\"\",\"second_side\":false,\"spare_s\":0,\"repeats\":false,\"reminder\":false,\"by_the_clock\":false,\"recipe_id\":\"23ca27b5dffb\"}"]],"undo":"freely","arguments":{}}');
INSERT INTO "actions" VALUES(36,1799168449.0,'{"at":1799168449.0,"tool":"set_reminder","said":"I''ll remind you at 8 pm to feed the cat.","changes":[["timer","2550ccd53ba84ed8a8956bd037d60b59",null,"{\"id\":\"2550ccd53ba84ed8a8956bd037d60b59\",\"label\":\"\",\"seconds\":10751,\"set_for_s\":10751,\"started_at\":1799168449.0,\"ends_at\":1799179200.0,\"paused_at\":null,\"stopped_at\":null,\"advice\":\"to feed the cat\",\"second_side\":false,\"spare_s\":0,\"repeats\":false,\"reminder\":true,\"by_the_clock\":true,\"recipe_id\":null}"]],"undo":"freely","arguments":{"when":"at eight pm","task":"feed the cat","wording":"to"}}');
INSERT INTO "actions" VALUES(37,1799168450.0,'{"at":1799168450.0,"tool":"start_timer","said":"Pasta, nine minutes.","changes":[["timer","0d387427624248139725656c07cbaf78",null,"{\"id\":\"0d387427624248139725656c07cbaf78\",\"label\":\"pasta\",\"seconds\":540,\"set_for_s\":540,\"started_at\":1799168450.0,\"ends_at\":1799168990.0,\"paused_at\":null,\"stopped_at\":null,\"advice\":\"\",\"second_side\":false,\"spare_s\":0,\"repeats\":false,\"reminder\":false,\"by_the_clock\":false,\"recipe_id\":\"23ca27b5dffb\"}"]],"undo":"freely","arguments":{"duration":"nine minutes","label":"pasta"}}');
INSERT INTO "actions" VALUES(38,1799168451.0,'{"at":1799168451.0,"tool":"add_to_shopping_list","said":"Added one jar of honey.","changes":[["shopping","honey",null,"{\"id\":\"honey\",\"name\":\"honey\",\"needs\":[{\"quantity\":{\"amount\":\"1\",\"up_to\":null,\"unit\":\"jar\"},\"pack\":null,\"size\":\"\",\"dish\":\"\"}],\"ticked\":false}"]],"undo":"freely","arguments":{"items":"a jar of honey"}}');
CREATE TABLE catalogues (shop TEXT PRIMARY KEY, foods INTEGER NOT NULL, revision INTEGER NOT NULL);
INSERT INTO "catalogues" VALUES('cornershop',3,-8183178505443260691);
INSERT INTO "catalogues" VALUES('luigis',2,5829323527879659597);
CREATE TABLE cookbook_revision (revision INTEGER NOT NULL);
INSERT INTO "cookbook_revision" VALUES(-1209225393846455469);
CREATE TABLE price_estimates (
    food TEXT NOT NULL,
    asked_in TEXT NOT NULL,
    asked_at REAL NOT NULL,
    price TEXT,
    currency TEXT,
    grams REAL,
    loose INTEGER,
    PRIMARY KEY (food, asked_in)
);
INSERT INTO "price_estimates" VALUES('carrot','USD',1799168407.0,'4.5','USD',1000.0,1);
CREATE TABLE price_history (
    product TEXT NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    dated TEXT NOT NULL,
    price TEXT NOT NULL,
    PRIMARY KEY (product, dated)
) WITHOUT ROWID;
INSERT INTO "price_history" VALUES('5d110699dc4b00bf','2026-12-20','3.00');
INSERT INTO "price_history" VALUES('5d110699dc4b00bf','2027-01-02','3.20');
INSERT INTO "price_history" VALUES('70ac4689e83d7f35','2027-01-04','4.00');
INSERT INTO "price_history" VALUES('7ec3c6a8ca99c831','2027-01-02','0.50');
INSERT INTO "price_history" VALUES('d39d903a80013be2','2027-01-04','9.00');
INSERT INTO "price_history" VALUES('de0af065d637c5d7','2026-12-20','1.20');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_master(type,name,tbl_name,rootpage,sql)VALUES('table','product_words','product_words',0,'CREATE VIRTUAL TABLE product_words USING fts5 (words, category)');
CREATE TABLE 'product_words_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO "product_words_config" VALUES('version',4);
CREATE TABLE 'product_words_content'(id INTEGER PRIMARY KEY, c0, c1);
INSERT INTO "product_words_content" VALUES(1,'egg','');
INSERT INTO "product_words_content" VALUES(2,'whole milk','');
INSERT INTO "product_words_content" VALUES(3,'lemon','');
INSERT INTO "product_words_content" VALUES(4,'margherita pizza','pizza');
INSERT INTO "product_words_content" VALUES(5,'garlic bread','side');
CREATE TABLE 'product_words_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO "product_words_data" VALUES(1,X'050802');
INSERT INTO "product_words_data" VALUES(10,X'0000000002010300000001040101');
INSERT INTO "product_words_data" VALUES(549755813889,X'0000006406306272656164050203010365676701020201066761726C696305020201056C656D6F6E030202010A6D6172676865726974610402020203696C6B020203010570697A7A610408030101020104736964650506010102010577686F6C65020202040A080B0A0F080D0B');
CREATE TABLE 'product_words_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO "product_words_docsize" VALUES(1,X'0100');
INSERT INTO "product_words_docsize" VALUES(2,X'0200');
INSERT INTO "product_words_docsize" VALUES(3,X'0100');
INSERT INTO "product_words_docsize" VALUES(4,X'0201');
INSERT INTO "product_words_docsize" VALUES(5,X'0201');
CREATE TABLE 'product_words_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO "product_words_idx" VALUES(4,X'',2);
CREATE TABLE products (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    shop TEXT NOT NULL,
    name TEXT NOT NULL,
    price TEXT NOT NULL,
    dated TEXT NOT NULL,
    was TEXT,
    promotion TEXT NOT NULL,
    details TEXT NOT NULL,
    imported_at REAL NOT NULL,
    -- What the name was found to mean, so that pricing a recipe reads no names.
    food TEXT NOT NULL,
    called TEXT NOT NULL,
    marks TEXT NOT NULL,
    words TEXT NOT NULL,
    strangeness REAL NOT NULL,
    grams REAL,
    millilitres REAL,
    count REAL,
    loose INTEGER NOT NULL
);
INSERT INTO "products" VALUES(1,'5d110699dc4b00bf','cornershop','Eggs','3.20','2027-01-02',NULL,'','[[null, null, null, false, "", ""], "12", "", "", "", ""]',1.79909030556224370004e+09,'egg','egg','','egg',0.0,NULL,NULL,NULL,0);
INSERT INTO "products" VALUES(2,'de0af065d637c5d7','cornershop','Whole milk','1.20','2026-12-20',NULL,'','[[null, 1000.0, null, false, "1 l", ""], "", "", "", "", ""]',1.79909030523059940338e+09,'milk','whole milk','','whole milk',0.0,NULL,1000.0,NULL,0);
INSERT INTO "products" VALUES(3,'7ec3c6a8ca99c831','cornershop','Lemons','0.50','2027-01-02',NULL,'','[[null, null, 1.0, false, "each", ""], "", "", "", "", ""]',1.79909030556224370004e+09,'lemon','lemon','','lemon',0.0,NULL,NULL,1.0,0);
INSERT INTO "products" VALUES(4,'d39d903a80013be2','luigis','Margherita Pizza','9.00','2027-01-04',NULL,'','[[null, null, null, false, "", ""], "", "", "Pizza", "", ""]',1.79909030595906901366e+09,'pizza','margherita pizza','','margherita pizza',0.0,NULL,NULL,NULL,0);
INSERT INTO "products" VALUES(5,'70ac4689e83d7f35','luigis','Garlic Bread','4.00','2027-01-04',NULL,'','[[null, null, null, false, "", ""], "", "", "Sides", "", ""]',1.79909030595906901366e+09,'garlic bread','garlic bread','','garlic bread',0.0,NULL,NULL,NULL,0);
CREATE TABLE recipe_facts (
    number INTEGER PRIMARY KEY REFERENCES recipes (number) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,  -- of the recipe as it was then
    version TEXT NOT NULL,  -- of the food tables and the code
    minutes INTEGER NOT NULL,
    terms BLOB NOT NULL,
    needs BLOB NOT NULL,
    meaning BLOB NOT NULL,
    facts TEXT NOT NULL
);
INSERT INTO "recipe_facts" VALUES(11,'2877ea2b4f66166d44938f15e6d1d91d','d389ce1c5427',10,X'BCB6A100E1DAEC0F283F9C2628E44F390909B33CADF56D457234AB4FFF7226669E6DFF7796BC4B7CD4470F957FDB6B955730F89A4B6B049EFBF3B5A4B64C25A9C31379ADC495A0B0B55EB1B9CC52E0C69AE6CCDBA1AFEAE2',X'9BD53A3F42D93748F7E0FB8F52B530ABF818E8D4',X'D6AA672D682B832426A1BDA585272D26E92CBEAC9AA53021B0AA10AEE524BA997E1E29185325EC22BB27E6AAFD2C312C1925942CA72C0F2414AA45AAE52187A570ABB0A6FBACC7AC0C29289F10AA93261326BE2819A786A0CCAC86A06D1E802453ACDEA1BFA025A8B89E62AA80272D1F47A978AEEB26362D99A703192D27E99DB29C6BA376A60CA537AFAE2102AFD22A652CFE2B3F1FADA33E2C66A46F2B732856AE7AABFEABE5242EA7A425F529322D092496ADD2AC53A524935C9809292DA123A883A506A8A425D92C81217524AE27C5ACAD27FFA0E5A8CD285123CE1955A8A223C2AE93ADBF9EE89DD0AC632AA29F68A51229CD260E2AA8A4901CE82E008082AA922D272C251B122E51A876A4E22AD6A54C28E325699D3EABDB2CC413C9A6422C6E2DBD2245AC7AA54A281428272D70A8BC26A7AC3524B9A990211026BEA85CA0EA1908A8E4295EAB31A84EA5DE2C1D289DA45C2A5E2890A205A8E029642E2F1AC1A150250AAC35AA12A41AAC2F2BED2B0525762C76A92328D02998AC0CA2B8A7301D8B9DAB08D82AFE264E2880AC822B272ED71EE52D63A4EDA9E128B9A95E2CAEAD63A93BAD30AD4E2A06A92026DD9F962CE9AD1AAFB52AB3916BAC008050A3EDA205A82B29862DCCA4442642A901A8CAAEC0A817AF9C2DE3A9C3A26E2E932C8B2D122DDF2A20A8A1262FA8042E7B132F28682FB2A028A0D2A6AAAA22AE392F10AC85AB7C24449E2DAC0D2969A8DEAF5CA44D2B723092A45318F9AD959B03A8B52DB5A95A25881FBBA8E4A4EB2CA9ADF4ACADA6B7A96B164A2AAD258D2BF92BA81220B039A59CA634A44AA8052B26907CA50429832B3E1F49ACDD2AAA287FAFD6A9A5A0412617AD33A36AA94C254C2DC424CF159C21F82567249A290080EB2B4DA7ED16972BDE98A9AEE924DBAB4A1D10A3F8AC8F30E3A9B6A467A8D8A8F52B5B2848222028FAA07829C72B49AEAA2C2928BAA5AD1B8E2A3F2C1DAA2D9F91A9E6A904A7AA2920A9B7A34CA8B6AC7130019D71213CA990AB562A77A87BA57EA67AA87BAA732235A9CC288A9E7C249B1E24A10F19D4A6E928A02B302DB2A7','["2877ea2b4f66", "Cheese omelette", [["egg", 150.0], ["salt", null], ["black pepper", null], ["butter", 10.0], ["cheddar", 30.0]], ["breakfast"], ["French", "European"], 10, 1]');
INSERT INTO "recipe_facts" VALUES(15,'00eade597cbe4075a0aa7fbe09900c4d','d389ce1c5427',40,X'BCB6A100CF46720383F32D087ABEA1097C67080C8F165010FE02691243F7161A94D6B21A7065EB1A46C1961BE199E41DB9C39321283F9C26B8EE433143EEF3360909B33CD9108A41A2456D4B1820275A4F03615B02B825606A4FF665D1FA336E2BDA8B6FB6979B714E1C39736ACBF97F13D312841632118F4FB474914BC4F291FA8D559627B22E9A4B6B049E7D456A9E8EA6859F3D7DF6A1B64C25A9F258EEB5144ABDBA4FAD91BDCC52E0C63382EDC78A0D55D1BACD1CD6F209E3D6D9B4EAD948CD37DBB14339DC679E51E867461EEE9359E8F139D1B9F2EB5D5EF6916016FA940897FA70BBCEFAA2ACEAFBADD87FFD',X'1A59F100295CD009EC6E6B1A7B3D701DDDDFE858DE34F47BF7E0FB8F13FE28C56DCFE8C7E37A1EE0C2FF9FE8BAFB29EFDA1433FB',X'91ACBEA851A8E41F3EAE7B2CD32850AD55279FAA7029C5A7971B6FA7198D1DA5F2303B2AD2A5EFB098ABA39E7A2EDB1020A83D9C0122D320B5ACD1AE532AE229FAACEF272EADCAA614A8E3A8253056186E25EE2A7E2DD2AA0E2BB92901ACD7A4E72B45AC6CA9849E29A2231E342C35AC2821CBABD69D952C1F9BB3A71D9E61A1D8AD5FADFF97CD2E872AA9A55CA4B0182FA549285DACA1A1A82871A14AA2B8A767AB822AB01F3428A7AAA42C47A9922A1E28A7290A271B2A8C265FA9712B37A3599C3FAFD99F2B259D2936AE792475AD2EADD41F65A1B9A8CC264DA536A0D42828AB71AC7AAAFF290230409FC1A02FAC73A832A83729021D83AC801437AA0000182B0B28262771A7D72C1B20D0A945A963A09DAB18AD9DAA96AB91246D22819567A8AA243BA568AE09A9222B0527322A32A900AC712B17A765A97AA83D24E72A29273626C7AA27A268A9CEA9A528E12F642CA31F9104B92E44ADB9A3DDA86D2D5A29872AE52A50A6AD2B95ABB7AA152CE62668A5952E4C26A7AC88A97FA99CAC2BAB2AA730AF7D9C09A7E9A89328A81EE8265627A81D6121191E14A26729742AE3297D1F68296D2A5AAC8A24CFAB92A9872EB6A653AA989D532A56A12B9600800928CF9B11A85E2CB22E24ACC91FCCA78B272DA889A359A5CB2E3A1FAE2879281A2C4130AA9E552EB0AB898C679CA0A345942529C7A7102571A20325302E34AE978E4CA2CD14AC23A52AC9AE929E1A28E79DF1279729E12E9921F29A25A874237CB1E5A96B271EA538282921052C0DA6012C6325FA9AE0202C1A08198B2264A9F50E14260A28F6ABB6233EA80025702462AC99AC872212A5A4AB3C2CBD2A0C2A1B2C1F275F231DABAB2C6D2AB5AB572E202D3327C7A8D8242624AA2F5C2C0080FB2462A814A5B42C28A446AA58260B22012C5CAC31AC7022A21B4EA743A84729FC29A72965A0769C7EA9922D7D23ECACA8A5F0A90FA4D6A1412CE2A85FA85324E4A95CB010A25527D5292C2BAE2D97A330ABE9A9C7ABD411E1ADA9ABC1A79BA298ADBEA9C2275429DD252729A898FA1EE424EAA8592AE8A744A678281021D42B','["00eade597cbe", "Chickpea curry", [["vegetable oil", 40.87], ["onion", 260.0], ["garlic", 12.0], ["ginger", 6.0], ["cumin", 4.0], ["turmeric", 1.56], ["chilli powder", 1.33], ["tinned tomato", 400.0], ["chickpea", 800.0], ["water", 250.42], ["salt", 6.08], ["garam masala", 4.37], ["lemon juice", 15.25]], ["main", "lunch"], ["Indian", "Asian"], 40, 4]');
INSERT INTO "recipe_facts" VALUES(36,'e4f58955bb2e1460c8448526e7cee746','d389ce1c5427',25,X'BCB6A1005F83950FE1DAEC0F8C5D2D171BAB6219FC1FEC1C5DCA7C33ADF56D45B168454AA2456D4B7234AB4F6A4FF6654E1C3973CBF06A739E6DFF77827EF578D4470F95EB9356985730F89A4B6B049E271323A5B64C25A9550539AAB14339DCA1AFEAE2BBEEE9EF',X'4864EE02F52C680E42D93748DE34F47BF7E0FB8FFFAAC4AB169C26BCF818E8D4',X'12A6B7A985A6A32569ADC425ED28DFA1352317A80CA6902819ADEBAB07A8DE1FD72BABACDE20FD238F2094A90E2AB4301D2D852CF528CCA437A88F2568A39FA4E01C19A805A329A3F926CF989AACF6AAD824BD24A82B5E2103A6682C3AA0E2295F9D582ADE2C8F28031E61A6343049A657AAAEA32527D32A43AED8A4A329A627DF2749AE89AF2D2A8EA88E9BEFAD132B0E290B2AB2AC0A228A2DF4A9F98514A895AD0724C228FF8C29A14AAC1520A12B8F25FBAA3AA9D8A31B24C3287A28C7A836A7D3ADF2AB3D2BF62AAA26322F46A7A5AC902605AA971CF7121BA6672C37AC3EA891A4F80F41AE6B2825AF31A8DF9DE7AC302A012066A445AD2E1C46280080379E8629FB1A8D2D4BA5229D6F29EC293EA5092B4A2B972287256E2EB9AA661E6D285224302BECA9C7ACA128C529382210ACE5AA16B048A80BADFEA0232CC42A25A8631D28285C9D8E2945ABA51F2C2DBE2583A8A91B842523286D29182B0030902896A94022FEA7F11FA5AD08265924CE9EF128BA2C88250BA6222AD6B0B1AAC0AC97A44120B09DE2A68F25412C1A1C6D2963307F295B27712E249DE5264098502568AC20AC0FA8DBAD7F2EA41F8428EF9B8225CAAE1EAD4A2E3C1DA9AC008008AAA9AC4DB1AB24B02D16AA7228CEAAA2A120AECCA465A95028412952A6092B3322A82BF72D5EA66DA7B52805159629A926D2298F23211D951B202A89A9D4AD642B80A68AAD3F2BC3A7D5AC81A4B5A98AAAC0294225A22B7AA1A6A453AD242DE3B0E228AAAD85AABC1E5F24FEA80329C1136EA84A217B225BA489A4232742251D2A119385A831A6CBAA45290DA3D4A50E2A6CA83328C02AC42AC9A9DB244BA8DFAD0CA57F27B7200222AB2ACAABEA28BF2C092D87A50E9F3C2A22A593A50080662D22A6AC2673288026438CB2989FAA9AA346A3ADAB632EB1A6EAAA67A61028B428592FCDA9EA20BF9CDD2B151BC1A5BDA032264F25F4A69524E2268E9D7328469D49AC2CA89F2CAF2531A5C4ADDDAE15A67EAA682BC8AC28AB57A122AB44228FA128A7E4AB122030A44A2B692960A85428C0AEA12C06A99F1EDE29B82C36A8','["e4f58955bb2e", "Pancakes", [["flour", 200.0], ["baking powder", 9.17], ["sugar", 12.5], ["salt", 1.52], ["milk", 309.38], ["egg", 100.0], ["butter", 30.0], ["vegetable oil", 9.08]], ["breakfast"], ["American"], 25, 4]');
INSERT INTO "recipe_facts" VALUES(61,'76d818aebdc24322c66494ef530efcec','d389ce1c5427',24,X'469D9A04615311060F6DA23A4DB2653DADF56D45CBF06A73002EB0913B60BD94FD1873995730F89A16FFFDA0550539AA6BA995AFEB00DEDAA1AFEAE2',X'2A054B89A9BC3497F818E8D4',X'3EA5021A24295F2A34AF2FAA0031EDACD626AFAF869EA92DE114D1AB3CA9B399C530D524B4A4E6AC9D2D41AB182E822DE2AD8E25922271A545ABF7AC2DA329224DA1B8A80EA83FAD842DE7A191A9D49EEC26D42A972611272FA88BA5131C0AA4FD22BF267EA86A2897ACE9A93F2CB12641ADF2AD3AA55D2C72A6C92DECA6492977AA47AB22ABDF2B5C9578A246ACA2A59A28892083AA42A38A2BB2A8AA225F1EBFABF9A9142978244C28A6AA21238D28CD2A7FA79112EBAD6924792D3D9021AC77283FAFC6A2AD2D87975CA14E2F9CAA0025272BA2A97927322DA92C34A14D99672BD3A500ADB0AA1CA642A8792BFAA46D214E2A3122132C1DADA728E2A5008005838D294928C829ABA2B521F698E4AA119FBA2C6FA7DBA4FEAB7F270818109EA218ADA4612CBAA6C1AFDF2E389C2BA564A8989EB4AA7EA90723DE29F62DEF28D7922B25C2A23F2BFB132CAE889F5E2C87A92BA56B229A2C60ACBBA46625D92E9325E727D8AB97A016A8DA28A8AE25AC3698E21F5D2CDDA55E1BB81948A832AB42A92EA65DA8F32A27AAD0247D24F325652C8A241E00FEA5682DEA1342276BA0882E97A8851FE52673ADA52996A96E286A27CB26B5B083A5C32A0528B5AD00001AA7D4AD8F29C829312DD09E8DA18DAA79AB40ACB1AD6BA63B2F8AA963A9FB2BE826D62A5520662461AD912A40AE4B2BE3A9C22BA72D16ABE8AABD288629DEAD74243DAB22A8DC2A702925AD17AFE196D0AB09A4B52BE92E862C0A2C2FADE7285E247A265D246CA98BA1C11F52261B28209F43AA6EA9EEA9ADA68E29052428A86C2B8F20C4A6C6AA07A87C2B6CAC9823A819B2A8FF2D2D2C2E2A1DAA8020D520BE283318D42A53263EA2EC294920C42CAF2A8C24E093679C1FA1851BB42B00802D2EBD17DAADAB1681AD1521EDA3C71C81A8A420BCA105307BAC5D2586AA1D867F2C6B2971A3B126F0A6AC2C1F2E8EA623AAAFAC639EC597D72CBB2520A80C2648A6BAA85DAA191EBE25ABA55E9278ABF81F1AADBC28F3A9C3A6EF9A0D2110290AAD042C8FA4B22A6AA59D27C9242DAC648E98AAC22B08ABA3208EA00C2834A5','["23ca27b5dffb", "Gran''s Flapjacks", [["oats", 275.0], ["butter", 125.0], ["golden syrup", 100.0]], ["dessert"], [], 24, 8]');
CREATE TABLE recipe_facts_revision (only INTEGER PRIMARY KEY CHECK (only = 1), revision INTEGER NOT NULL);
INSERT INTO "recipe_facts_revision" VALUES(1,-330400953409947771);
CREATE TABLE recipe_sources (
    id TEXT PRIMARY KEY REFERENCES recipes (id) ON DELETE CASCADE,
    origin TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "recipe_sources" VALUES('2877ea2b4f66','starter:cheese-omelette.md','2877ea2b4f66166d44938f15e6d1d91d','---
title: Cheese omelette
servings: 1
minutes: 10
cuisine: French
category: Breakfast
tags: [vegetarian, gluten-free, nut-free, quick]
---

A folded omelette with a melting middle.

## Ingredients

- 3 eggs
- 1 pinch salt
- 1 pinch black pepper
- 10 g butter
- 30 g cheddar, grated

## Directions

1. Beat the eggs with the salt and black pepper.
2. Melt the butter in a 20 cm non-stick frying pan over medium heat, until it foams.
3. Pour in the eggs. Draw the edges to the middle for 1 minute, tilting the pan to fill the gaps.
4. Scatter the cheddar on top and cook for 1 minute, until just set.
5. Fold the omelette in two and slide it onto a plate.
');
INSERT INTO "recipe_sources" VALUES('00eade597cbe','starter:chickpea-curry.md','00eade597cbe4075a0aa7fbe09900c4d','---
title: Chickpea curry
servings: 4
minutes: 40
cuisine: Indian
category: Main
tags: [vegan, gluten-free, nut-free, one-pan]
---

Chickpeas in a tangy tomato and ginger sauce.

## Ingredients

- 3 tbsp vegetable oil
- 2 onions, finely chopped
- 4 cloves garlic, grated
- 1 tbsp grated ginger
- 2 tsp ground cumin
- 1/2 tsp turmeric
- 1/2 tsp chilli powder
- 400 g canned tomatoes
- 800 g canned chickpeas, drained
- 250 ml water
- 1 tsp salt
- 2 tsp garam masala
- 1 tbsp lemon juice

## Directions

1. Warm the vegetable oil in a large saucepan over medium heat.
2. Fry the onions for 10 minutes, until golden brown.
3. Add the garlic and ginger and fry for 1 minute.
4. Stir in the cumin, turmeric and chilli powder.
5. Add the canned tomatoes and cook for 5 minutes, until thick.
6. Add the chickpeas, water and salt. Simmer for 15 minutes, until the sauce clings to them.
7. Stir in the garam masala and lemon juice, and serve.
');
INSERT INTO "recipe_sources" VALUES('e4f58955bb2e','starter:pancakes.md','e4f58955bb2e1460c8448526e7cee746','---
title: Pancakes
servings: 4
minutes: 25
cuisine: American
category: Breakfast
tags: [vegetarian, nut-free, quick]
---

A stack of about twelve thick, soft pancakes.

## Ingredients

- 200 g plain flour
- 2 tsp baking powder
- 1 tbsp sugar
- 1/4 tsp salt
- 300 ml milk
- 2 eggs
- 30 g butter
- 2 tsp vegetable oil

## Directions

1. Melt the butter in a large frying pan over low heat, then take it off the heat.
2. Whisk the flour, baking powder, sugar and salt in a large bowl.
3. Beat the eggs and milk together in a jug.
4. Pour the jug and the melted butter into the bowl. Stir until just combined; small lumps are fine.
5. Let the batter rest for 5 minutes.
6. Wipe the pan with the vegetable oil and set it over medium heat.
7. Drop in small ladles of batter, well apart. Cook for 2 minutes, until bubbles burst on top.
8. Flip and cook for 1 minute, until golden and springy.
9. Repeat with the rest of the batter, and serve warm.

## Tips

- If the pancakes brown before bubbles appear, turn the heat down.
');
INSERT INTO "recipe_sources" VALUES('23ca27b5dffb','https://example.com/flapjacks','23ca27b5dffbaccabc69e0ebc11a16fe','# Gran''s Flapjacks
Serves 8
## Ingredients
- 250 g oats
- 125 g butter
- 100 g golden syrup
## Method
1. Melt the butter with the syrup.
2. Stir in the oats.
3. Bake at 180C for 20 minutes.
');
INSERT INTO sqlite_master(type,name,tbl_name,rootpage,sql)VALUES('table','recipe_words','recipe_words',0,'CREATE VIRTUAL TABLE recipe_words USING fts5 (
    title, labels, ingredients, description, tokenize = ''porter unicode61 remove_diacritics 2''
)');
CREATE TABLE 'recipe_words_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO "recipe_words_config" VALUES('version',4);
CREATE TABLE 'recipe_words_content'(id INTEGER PRIMARY KEY, c0, c1, c2, c3);
INSERT INTO "recipe_words_content" VALUES(11,'Cheese omelette','vegetarian
gluten-free
nut-free
quick
French
Breakfast','3 eggs
1 pinch salt
1 pinch black pepper
10 g butter
30 g cheddar, grated','A folded omelette with a melting middle.');
INSERT INTO "recipe_words_content" VALUES(15,'Chickpea curry','vegan
gluten-free
nut-free
one-pan
Indian
Main','3 tbsp vegetable oil
2 onions, finely chopped
4 cloves garlic, grated
1 tbsp grated ginger
2 tsp ground cumin
1/2 tsp turmeric
1/2 tsp chilli powder
400 g canned tomatoes
800 g canned chickpeas, drained
250 ml water
1 tsp salt
2 tsp garam masala
1 tbsp lemon juice','Chickpeas in a tangy tomato and ginger sauce.');
INSERT INTO "recipe_words_content" VALUES(36,'Pancakes','vegetarian
nut-free
quick
American
Breakfast','200 g plain flour
2 tsp baking powder
1 tbsp sugar
1/4 tsp salt
300 ml milk
2 eggs
30 g butter
2 tsp vegetable oil','A stack of about twelve thick, soft pancakes.');
INSERT INTO "recipe_words_content" VALUES(61,'Gran''s Flapjacks','
','275 g oats
125 g butter
100 g golden syrup','');
CREATE TABLE 'recipe_words_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO "recipe_words_data" VALUES(1,X'0408176917');
INSERT INTO "recipe_words_data" VALUES(10,X'00000000050177000000000000000000010A0101');
INSERT INTO "recipe_words_data" VALUES(1374389534721,X'0000046B0230310B0801020405040E01020E0A061309150801020A050201300B0601020B0301303D06010208020232353D060102050101320F0E0102060E070615150A0102061007020230302406010202020235300F06010228020237353D060102020101330B0601020204060102020201300B0601020E190601021603013024060102110101340F0601020A150601020E020230300F0601021F01033830300F060102230101610B0801030206040601030415060103020204626F7574240601030502076D65726963616E240601010602026E640F06010307010462616B65240601020802046C61636B0B0601020902087265616B666173740B060101091906010107020575747465720B0601020D19060102181906010207010363616E0F080102210602066865646461720B06010210040265730B0202030669636B7065610F0E0201022601030204036C6C690F0601021D03026F700F0601020902046C6F76650F0601020B0204756D696E0F0601021503037272690F02030105647261696E0F0601022701036567670B060102031906010215010466696E650F0601020802076C61706A61636B3D020403036F7572240601020502036F6C640B0601030302037265650B0801010404040801010404150601010404036E63680B060101080101670B0801020C05040801022006150801020316190A010203050502046172616D0F0601023004036C69630F0601020C0205696E6765720F0C01021101030802056C7574656E0B06010103040601010302056F6C64656E3D0601020A020372616E3D0202040274650B06010211040801020D0503046F756E640F060102140102696E0F0601030303046469616E0F0601010901046A7569630F0601023501056C656D6F6E0F0601023401046D61696E0F0601010A030473616C610F060102310203656C740B0601030702046964646C0B0601030803026C6B240601021302016C0F06010229150601021201036E75740B060101050406010105150601010301036F61743D0601020402016624060103040202696C0F06010205150601021C02066D656C6574740B080301030402016E0F060101070303696F6E0F06010207010370616E0F06010108040363616B240802010309020565707065720B0601020A0204696E63680B080102050502046C61696E240601020402056F776465720F0601021E15060102090105717569636B0B0601010719060101050101733D02030203616C740B06010206040601022D1506010210030275630F0601030902036F6674240601030802047461636B2406010303020475676172240601020C0204797275703D0601020B010574616E67690F0601030502036273700F0A0102030E26150601020B02046869636B240601030702056F6D61746F0F0C010222010306020273700F0E01021307061205150A0102070A0D020575726D65720F06010219020477656C7624060103060105766567616E0F06010102040265740F06010204150601021B0605617269616E0B060101021906010102010577617465720F0601022A02036974680B060103050418080809130909090D0D080D090A130B0E090B0B14160B0D07110A090B0B080C0F0B0C0A0A160A1C0B0A0F110C080F0B090B0B0C0B0B0A0B090D140A080E0E080A0A0B0C0C0B11110614090A0B0B0B0C110B0F140C0B0C0E110C');
CREATE TABLE 'recipe_words_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO "recipe_words_docsize" VALUES(11,X'02081007');
INSERT INTO "recipe_words_docsize" VALUES(15,X'02093408');
INSERT INTO "recipe_words_docsize" VALUES(36,X'01061B08');
INSERT INTO "recipe_words_docsize" VALUES(61,X'03000A00');
CREATE TABLE 'recipe_words_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO "recipe_words_idx" VALUES(10,X'',2);
CREATE TABLE recipes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    recipe TEXT NOT NULL,
    before_edits TEXT  -- the recipe as it was imported, once the user has edited it
);
INSERT INTO "recipes" VALUES(11,'2877ea2b4f66','Cheese omelette','2877ea2b4f66166d44938f15e6d1d91d','{"title":"Cheese omelette","ingredients":[{"text":"3 eggs","group":""},{"text":"1 pinch salt","group":""},{"text":"1 pinch black pepper","group":""},{"text":"10 g butter","group":""},{"text":"30 g cheddar, grated","group":""}],"method":"Beat the eggs with the salt and black pepper.\nMelt the butter in a 20 cm non-stick frying pan over medium heat, until it foams.\nPour in the eggs. Draw the edges to the middle for 1 minute, tilting the pan to fill the gaps.\nScatter the cheddar on top and cook for 1 minute, until just set.\nFold the omelette in two and slide it onto a plate.","servings":1,"minutes":10,"description":"A folded omelette with a melting middle.","tips":[],"cuisine":"French","category":"Breakfast","tags":["vegetarian","gluten-free","nut-free","quick"],"credit":"","source_url":"","photo_url":"","video_url":"","id":"2877ea2b4f66"}',NULL);
INSERT INTO "recipes" VALUES(15,'00eade597cbe','Chickpea curry','00eade597cbe4075a0aa7fbe09900c4d','{"title":"Chickpea curry","ingredients":[{"text":"3 tbsp vegetable oil","group":""},{"text":"2 onions, finely chopped","group":""},{"text":"4 cloves garlic, grated","group":""},{"text":"1 tbsp grated ginger","group":""},{"text":"2 tsp ground cumin","group":""},{"text":"1/2 tsp turmeric","group":""},{"text":"1/2 tsp chilli powder","group":""},{"text":"400 g canned tomatoes","group":""},{"text":"800 g canned chickpeas, drained","group":""},{"text":"250 ml water","group":""},{"text":"1 tsp salt","group":""},{"text":"2 tsp garam masala","group":""},{"text":"1 tbsp lemon juice","group":""}],"method":"Warm the vegetable oil in a large saucepan over medium heat.\nFry the onions for 10 minutes, until golden brown.\nAdd the garlic and ginger and fry for 1 minute.\nStir in the cumin, turmeric and chilli powder.\nAdd the canned tomatoes and cook for 5 minutes, until thick.\nAdd the chickpeas, water and salt. Simmer for 15 minutes, until the sauce clings to them.\nStir in the garam masala and lemon juice, and serve.","servings":4,"minutes":40,"description":"Chickpeas in a tangy tomato and ginger sauce.","tips":[],"cuisine":"Indian","category":"Main","tags":["vegan","gluten-free","nut-free","one-pan"],"credit":"","source_url":"","photo_url":"","video_url":"","id":"00eade597cbe"}',NULL);
INSERT INTO "recipes" VALUES(36,'e4f58955bb2e','Pancakes','e4f58955bb2e1460c8448526e7cee746','{"title":"Pancakes","ingredients":[{"text":"200 g plain flour","group":""},{"text":"2 tsp baking powder","group":""},{"text":"1 tbsp sugar","group":""},{"text":"1/4 tsp salt","group":""},{"text":"300 ml milk","group":""},{"text":"2 eggs","group":""},{"text":"30 g butter","group":""},{"text":"2 tsp vegetable oil","group":""}],"method":"Melt the butter in a large frying pan over low heat, then take it off the heat.\nWhisk the flour, baking powder, sugar and salt in a large bowl.\nBeat the eggs and milk together in a jug.\nPour the jug and the melted butter into the bowl. Stir until just combined; small lumps are fine.\nLet the batter rest for 5 minutes.\nWipe the pan with the vegetable oil and set it over medium heat.\nDrop in small ladles of batter, well apart. Cook for 2 minutes, until bubbles burst on top.\nFlip and cook for 1 minute, until golden and springy.\nRepeat with the rest of the batter, and serve warm.","servings":4,"minutes":25,"description":"A stack of about twelve thick, soft pancakes.","tips":["If the pancakes brown before bubbles appear, turn the heat down."],"cuisine":"American","category":"Breakfast","tags":["vegetarian","nut-free","quick"],"credit":"","source_url":"","photo_url":"","video_url":"","id":"e4f58955bb2e"}',NULL);
INSERT INTO "recipes" VALUES(61,'23ca27b5dffb','Gran''s Flapjacks','76d818aebdc24322c66494ef530efcec','{"title":"Gran''s Flapjacks","ingredients":[{"text":"275 g oats","group":""},{"text":"125 g butter","group":""},{"text":"100 g golden syrup","group":""}],"method":"Melt the butter with the syrup.\nStir in the oats.\nBake at 180C for 20 minutes.","servings":8,"minutes":null,"description":"","tips":[],"cuisine":"","category":"","tags":[],"credit":"","source_url":"","photo_url":"","video_url":"","id":"23ca27b5dffb"}','{"title":"Gran''s Flapjacks","ingredients":[{"text":"250 g oats","group":""},{"text":"125 g butter","group":""},{"text":"100 g golden syrup","group":""}],"method":"Melt the butter with the syrup.\nStir in the oats.\nBake at 180C for 20 minutes.","servings":8,"minutes":null,"description":"","tips":[],"cuisine":"","category":"","tags":[],"credit":"","source_url":"","photo_url":"","video_url":"","id":"23ca27b5dffb"}');
CREATE TABLE recipes_on_approval (
    id TEXT NOT NULL UNIQUE, recipe TEXT NOT NULL, text TEXT NOT NULL, origin TEXT NOT NULL
);
INSERT INTO "recipes_on_approval" VALUES('73413c5ef344','{"title":"Harbour Chowder","ingredients":[{"text":"300g haddock","group":""},{"text":"500ml milk","group":""}],"method":"Simmer the haddock in the milk for 10 minutes.\nFlake it and serve.","servings":null,"minutes":null,"description":"","tips":[],"cuisine":"Irish","category":"Seafood","tags":[],"credit":"TheMealDB","source_url":"https://www.themealdb.com/meal/1","photo_url":"","video_url":"","id":"73413c5ef344"}','{"idMeal": "1", "strMeal": "Harbour Chowder", "strCategory": "Seafood", "strArea": "Irish", "strInstructions": "Simmer the haddock in the milk for 10 minutes.\nFlake it and serve.", "strIngredient1": "haddock", "strMeasure1": "300g", "strIngredient2": "milk", "strMeasure2": "500ml"}','themealdb:1');
CREATE TABLE records (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (kind, key)
);
INSERT INTO "records" VALUES('shop','cornershop','{"name":"Corner Shop","kind":"grocer","currency":"USD","email":"","phone":"","order_url":""}');
INSERT INTO "records" VALUES('shop','luigis','{"name":"Luigi''s","kind":"restaurant","currency":"USD","email":"","phone":"","order_url":"http://127.0.0.1:37559/orders"}');
INSERT INTO "records" VALUES('usual shop','household','{"shop":"cornershop"}');
INSERT INTO "records" VALUES('need','you|allergy|sesame|','{"food":"sesame","kind":"allergy","person":"you","until":null}');
INSERT INTO "records" VALUES('need','sam|diet|vegetarian|guest','{"food":"vegetarian","kind":"diet","person":"Sam","until":1799467200.0}');
INSERT INTO "records" VALUES('need','you|dislike|olives|','{"food":"olives","kind":"dislike","person":"you","until":null}');
INSERT INTO "records" VALUES('preferences','household','{"pace":1.0,"volume":1.0,"wake_word_only":false,"units":null,"temperature_scale":null,"oven":"fan","servings":2,"hints_given":[]}');
INSERT INTO "records" VALUES('pantry','rice','{"name":"rice","quantity":{"amount":"1","up_to":null,"unit":"kilogram"},"pack":null}');
INSERT INTO "records" VALUES('told price','cornershop:butter','{"product":{"id":"cornershop:butter","shop":"Corner Shop","name":"butter","price":{"amount":"2.50","currency":"USD"},"dated":"2027-01-05","size":[null,null,null,false,"",""],"variant":"","brand":"","category":"","description":"","code":"","was":null,"promotion":"","estimate":false},"at":1799168406.0}');
INSERT INTO "records" VALUES('plan','last','{"request":"one dinner","passed_over":[]}');
INSERT INTO "records" VALUES('shopping','vegetable-oil','{"id":"vegetable-oil","name":"vegetable oil","needs":[{"quantity":{"amount":"3/2","up_to":null,"unit":"tablespoon"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','onion','{"id":"onion","name":"onions","needs":[{"quantity":{"amount":"1","up_to":null,"unit":null},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','garlic','{"id":"garlic","name":"garlic","needs":[{"quantity":{"amount":"2","up_to":null,"unit":"clove"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','ginger','{"id":"ginger","name":"ginger","needs":[{"quantity":{"amount":"3/2","up_to":null,"unit":"teaspoon"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','ground-cumin','{"id":"ground-cumin","name":"ground cumin","needs":[{"quantity":{"amount":"1","up_to":null,"unit":"teaspoon"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','turmeric','{"id":"turmeric","name":"turmeric","needs":[{"quantity":{"amount":"1/4","up_to":null,"unit":"teaspoon"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','chilly-powder','{"id":"chilly-powder","name":"chilli powder","needs":[{"quantity":{"amount":"1/4","up_to":null,"unit":"teaspoon"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','tinned-tomato','{"id":"tinned-tomato","name":"canned tomatoes","needs":[{"quantity":{"amount":"200","up_to":null,"unit":"gram"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','tinned-chickpea','{"id":"tinned-chickpea","name":"canned chickpeas","needs":[{"quantity":{"amount":"400","up_to":null,"unit":"gram"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','garam-masala','{"id":"garam-masala","name":"garam masala","needs":[{"quantity":{"amount":"1","up_to":null,"unit":"teaspoon"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('shopping','lemon-juice','{"id":"lemon-juice","name":"lemon juice","needs":[{"quantity":{"amount":"3/2","up_to":null,"unit":"teaspoon"},"pack":null,"size":"","dish":"Chickpea curry"}],"ticked":false}');
INSERT INTO "records" VALUES('planned','00eade597cbe','{"title":"Chickpea curry","at":1799168409.0,"ingredients":[{"text":"3 tbsp vegetable oil","name":"vegetable oil","quantity":{"amount":"3/2","up_to":null,"unit":"tablespoon"},"alternative":null,"pack":null,"size":"","preparation":"","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"2 onions, finely chopped","name":"onions","quantity":{"amount":"1","up_to":null,"unit":null},"alternative":null,"pack":null,"size":"","preparation":"finely chopped","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"4 cloves garlic, grated","name":"garlic","quantity":{"amount":"2","up_to":null,"unit":"clove"},"alternative":null,"pack":null,"size":"","preparation":"grated","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"1 tbsp grated ginger","name":"ginger","quantity":{"amount":"3/2","up_to":null,"unit":"teaspoon"},"alternative":null,"pack":null,"size":"","preparation":"grated","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":true},{"text":"2 tsp ground cumin","name":"ground cumin","quantity":{"amount":"1","up_to":null,"unit":"teaspoon"},"alternative":null,"pack":null,"size":"","preparation":"","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"1/2 tsp turmeric","name":"turmeric","quantity":{"amount":"1/4","up_to":null,"unit":"teaspoon"},"alternative":null,"pack":null,"size":"","preparation":"","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"1/2 tsp chilli powder","name":"chilli powder","quantity":{"amount":"1/4","up_to":null,"unit":"teaspoon"},"alternative":null,"pack":null,"size":"","preparation":"","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"400 g canned tomatoes","name":"canned tomatoes","quantity":{"amount":"200","up_to":null,"unit":"gram"},"alternative":null,"pack":null,"size":"","preparation":"","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"800 g canned chickpeas, drained","name":"canned chickpeas","quantity":{"amount":"400","up_to":null,"unit":"gram"},"alternative":null,"pack":null,"size":"","preparation":"drained","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"1 tsp salt","name":"salt","quantity":{"amount":"1/2","up_to":null,"unit":"teaspoon"},"alternative":null,"pack":null,"size":"","preparation":"","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"2 tsp garam masala","name":"garam masala","quantity":{"amount":"1","up_to":null,"unit":"teaspoon"},"alternative":null,"pack":null,"size":"","preparation":"","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false},{"text":"1 tbsp lemon juice","name":"lemon juice","quantity":{"amount":"3/2","up_to":null,"unit":"teaspoon"},"alternative":null,"pack":null,"size":"","preparation":"","comment":"","optional":false,"part":"","rough_amount":"","measured_prepared":false}],"place":0,"suggested":true}');
INSERT INTO "records" VALUES('favourite','2877ea2b4f66','{"recipe_id":"2877ea2b4f66","title":"Cheese omelette","at":1799168411.0}');
INSERT INTO "records" VALUES('model usage','2027-01-05','{"requests":1,"tokens_sent":900,"tokens_received":40}');
INSERT INTO "records" VALUES('switches','screen','{"muted":false,"aloud":false}');
INSERT INTO "records" VALUES('clock','set','{"booted_at":1799168317.0}');
INSERT INTO "records" VALUES('cooked','2877ea2b4f66 1799168413.0','{"recipe_id":"2877ea2b4f66","title":"Cheese omelette","at":1799168413.0}');
INSERT INTO "records" VALUES('undone','13','true');
INSERT INTO "records" VALUES('dish','b5c6f7deefc3','{"recipe_id":"b5c6f7deefc3","touched_at":1799168416.0,"turn":2,"anchor":null,"adaptation":{"scale":"1/2","units":null,"temperature_scale":null,"oven":null,"swaps":[]},"set_aside":false}');
INSERT INTO "records" VALUES('servings','b5c6f7deefc3','{"count":3,"estimated":false}');
INSERT INTO "records" VALUES('recipe swap','ecca87ceae804a7dac9665056467ba44','{"key":"ecca87ceae804a7dac9665056467ba44","done":true}');
INSERT INTO "records" VALUES('recipes set aside','ecca87ceae804a7dac9665056467ba44','{"entries":{"b5c6f7deefc3":{"recipe":"{\"title\":\"Plain rice\",\"ingredients\":[{\"text\":\"300 g basmati rice\",\"group\":\"\"},{\"text\":\"500 ml water\",\"group\":\"\"},{\"text\":\"1/2 tsp salt\",\"group\":\"\"}],\"method\":\"Rinse the rice in a sieve under the cold tap until it runs clear.\\nPut the rice, water and salt in a medium saucepan and bring to the boil.\\nCover, turn the heat to its lowest, and cook for 10 minutes, until the liquid has gone.\\nTake the pan off the heat and leave it covered for 10 minutes.\\nFluff with a fork and serve.\",\"servings\":4,\"minutes\":25,\"description\":\"Fluffy basmati, steamed in a covered pan.\",\"tips\":[\"Cool leftover rice within an hour, keep it in the fridge, and eat it within a day.\"],\"cuisine\":\"Indian\",\"category\":\"Side\",\"tags\":[\"vegan\",\"gluten-free\",\"nut-free\",\"rice\"],\"credit\":\"\",\"source_url\":\"\",\"photo_url\":\"\",\"video_url\":\"\",\"id\":\"b5c6f7deefc3\"}","before_edits":null,"origin":"starter:plain-rice.md","fingerprint":"b5c6f7deefc38b9f9e8ecd15a437138c","text":"---\ntitle: Plain rice\nservings: 4\nminutes: 25\ncuisine: Indian\ncategory: Side\ntags: [vegan, gluten-free, nut-free, rice]\n---\n\nFluffy basmati, steamed in a covered pan.\n\n## Ingredients\n\n- 300 g basmati rice\n- 500 ml water\n- 1/2 tsp salt\n\n## Directions\n\n1. Rinse the rice in a sieve under the cold tap until it runs clear.\n2. Put the rice, water and salt in a medium saucepan and bring to the boil.\n3. Cover, turn the heat to its lowest, and cook for 10 minutes, until the liquid has gone.\n4. Take the pan off the heat and leave it covered for 10 minutes.\n5. Fluff with a fork and serve.\n\n## Tips\n\n- Cool leftover rice within an hour, keep it in the fridge, and eat it within a day.\n"}}}');
INSERT INTO "records" VALUES('screen','screen','{"view":"list","behind":["cooking"],"recipe_id":"e4f58955bb2e","choices":[],"words":"","filters":[],"page":0,"goods":"","at":1799168434.0,"dish":["23ca27b5dffb",7]}');
INSERT INTO "records" VALUES('recipe version','e4f58955bb2e','{"title":"Pancakes","ingredients":[{"text":"200 g plain flour","group":""},{"text":"2 tsp baking powder","group":""},{"text":"1 tbsp sugar","group":""},{"text":"1/4 tsp salt","group":""},{"text":"300 ml milk","group":""},{"text":"2 eggs","group":""},{"text":"30 g butter","group":""},{"text":"2 tsp vegetable oil","group":""}],"method":"Melt the butter in a large frying pan over low heat, then take it off the heat.\nWhisk the flour, baking powder, sugar and salt in a large bowl.\nBeat the eggs and milk together in a jug.\nPour the jug and the melted butter into the bowl. Stir until just combined; small lumps are fine.\nLet the batter rest for 5 minutes.\nWipe the pan with the vegetable oil and set it over medium heat.\nDrop in small ladles of batter, well apart. Cook for 2 minutes, until bubbles burst on top.\nFlip and cook for 1 minute, until golden and springy.\nRepeat with the rest of the batter, and serve warm.","servings":4,"minutes":25,"description":"A stack of about twelve thick, soft pancakes.","tips":["If the pancakes brown before bubbles appear, turn the heat down."],"cuisine":"American","category":"Breakfast","tags":["vegetarian","nut-free","quick"],"credit":"","source_url":"","photo_url":"","video_url":"","id":"e4f58955bb2e"}');
INSERT INTO "records" VALUES('dish','23ca27b5dffb','{"recipe_id":"23ca27b5dffb","touched_at":1799168424.0,"turn":7,"anchor":{"offset":32,"quote":"Stir in the oats.\nBake at 180C for 20 minutes."},"adaptation":{"scale":"2","units":null,"temperature_scale":null,"oven":null,"swaps":[{"original":"butter","replacements":[{"name":"margarine","ratio":"1","unit":null}]}]},"set_aside":false}');
INSERT INTO "records" VALUES('note','eea159edee1d413191d3f943938b1a05','{"id":"eea159edee1d413191d3f943938b1a05","recipe_id":"23ca27b5dffb","anchor":null,"text":"line the tin"}');
INSERT INTO "records" VALUES('shopping','lemon','{"id":"lemon","name":"lemons","needs":[{"quantity":{"amount":"2","up_to":null,"unit":null},"pack":null,"size":"","dish":""}],"ticked":false}');
INSERT INTO "records" VALUES('handover','latest','{"title":"Shopping list","text":"Fruit and vegetables\n- 1 onion\n- 2 cloves garlic\n- 1½ tsp ginger\n- 1½ tsp lemon juice\n- 2 lemons\n\nTins and jars\n- 200 g canned tomatoes\n- 400 g canned chickpeas\n\nOils and sauces\n- 1½ tbsp vegetable oil\n\nHerbs and spices\n- 1 tsp ground cumin\n- ¼ tsp turmeric\n- ¼ tsp chilli powder\n- 1 tsp garam masala","link":"","at":1799168426.0}');
INSERT INTO "records" VALUES('order','9a89b1e92ad84b6ca0eb23cc27ea0be3','{"id":"9a89b1e92ad84b6ca0eb23cc27ea0be3","key":"576c3f52-951c-4c88-874a-2ff13e4d68b3","shop":"Luigi''s","at":1799168430.0,"lines":[{"product_id":"d39d903a80013be2","label":"Margherita Pizza","size":"","quantity":1,"grams":null,"note":"","list_item":""}],"total":{"amount":"9.00","currency":"USD"},"fingerprint":"b40d38a5edd1253f4eb4510fdcba79b9a78cebc977920fab3921120ff0ecc83d","outcome":"accepted","reference":"A17","minutes":25,"awaited":[],"told":true}');
INSERT INTO "records" VALUES('cart','luigis','{"shop":{"name":"Luigi''s","kind":"restaurant","currency":"USD","email":"","phone":"","order_url":"http://127.0.0.1:37559/orders"},"lines":[{"product_id":"70ac4689e83d7f35","label":"Garlic Bread","size":"","quantity":1,"grams":null,"note":"","list_item":""}],"touched_at":1799168432.0,"closed":true}');
INSERT INTO "records" VALUES('scroll','screen','{"screens":1}');
INSERT INTO "records" VALUES('timer','8911e8fcb30c4d14b8740b7fd96e1413','{"id":"8911e8fcb30c4d14b8740b7fd96e1413","label":"egg","seconds":10,"set_for_s":10,"started_at":1799168436.0,"ends_at":1799168446.0,"paused_at":null,"stopped_at":1799168448.0,"advice":"","second_side":false,"spare_s":0,"repeats":false,"reminder":false,"by_the_clock":false,"recipe_id":"23ca27b5dffb"}');
INSERT INTO "records" VALUES('ring','8911e8fcb30c4d14b8740b7fd96e1413','{"at":1799168448.0}');
INSERT INTO "records" VALUES('timer','2550ccd53ba84ed8a8956bd037d60b59','{"id":"2550ccd53ba84ed8a8956bd037d60b59","label":"","seconds":10751,"set_for_s":10751,"started_at":1799168449.0,"ends_at":1799179200.0,"paused_at":null,"stopped_at":null,"advice":"to feed the cat","second_side":false,"spare_s":0,"repeats":false,"reminder":true,"by_the_clock":true,"recipe_id":null}');
INSERT INTO "records" VALUES('timer','0d387427624248139725656c07cbaf78','{"id":"0d387427624248139725656c07cbaf78","label":"pasta","seconds":540,"set_for_s":540,"started_at":1799168450.0,"ends_at":1799168990.0,"paused_at":null,"stopped_at":null,"advice":"","second_side":false,"spare_s":0,"repeats":false,"reminder":false,"by_the_clock":false,"recipe_id":"23ca27b5dffb"}');
INSERT INTO "records" VALUES('shopping','honey','{"id":"honey","name":"honey","needs":[{"quantity":{"amount":"1","up_to":null,"unit":"jar"},"pack":null,"size":"","dish":""}],"ticked":false}');
CREATE TABLE starters_given (name TEXT PRIMARY KEY);
INSERT INTO "starters_given" VALUES('aglio-e-olio.md');
INSERT INTO "starters_given" VALUES('almond-macaroons.md');
INSERT INTO "starters_given" VALUES('apple-crumble.md');
INSERT INTO "starters_given" VALUES('baked-cod-with-tomatoes.md');
INSERT INTO "starters_given" VALUES('banana-bread.md');
INSERT INTO "starters_given" VALUES('beef-stew.md');
INSERT INTO "starters_given" VALUES('black-bean-tacos.md');
INSERT INTO "starters_given" VALUES('brownies.md');
INSERT INTO "starters_given" VALUES('butter-chicken.md');
INSERT INTO "starters_given" VALUES('carbonara.md');
INSERT INTO "starters_given" VALUES('cheese-omelette.md');
INSERT INTO "starters_given" VALUES('cheeseburgers.md');
INSERT INTO "starters_given" VALUES('chicken-fajitas.md');
INSERT INTO "starters_given" VALUES('chicken-noodle-soup.md');
INSERT INTO "starters_given" VALUES('chickpea-curry.md');
INSERT INTO "starters_given" VALUES('chilli-con-carne.md');
INSERT INTO "starters_given" VALUES('chocolate-chip-cookies.md');
INSERT INTO "starters_given" VALUES('coconut-rice-pudding.md');
INSERT INTO "starters_given" VALUES('egg-fried-rice.md');
INSERT INTO "starters_given" VALUES('french-toast.md');
INSERT INTO "starters_given" VALUES('granola.md');
INSERT INTO "starters_given" VALUES('greek-salad.md');
INSERT INTO "starters_given" VALUES('guacamole.md');
INSERT INTO "starters_given" VALUES('hummus.md');
INSERT INTO "starters_given" VALUES('jollof-rice.md');
INSERT INTO "starters_given" VALUES('korean-beef-bowls.md');
INSERT INTO "starters_given" VALUES('leek-and-potato-soup.md');
INSERT INTO "starters_given" VALUES('lemon-drizzle-cake.md');
INSERT INTO "starters_given" VALUES('macaroni-cheese.md');
INSERT INTO "starters_given" VALUES('margherita-pizza.md');
INSERT INTO "starters_given" VALUES('mashed-potatoes.md');
INSERT INTO "starters_given" VALUES('minestrone.md');
INSERT INTO "starters_given" VALUES('miso-soup.md');
INSERT INTO "starters_given" VALUES('mushroom-risotto.md');
INSERT INTO "starters_given" VALUES('pad-thai.md');
INSERT INTO "starters_given" VALUES('pancakes.md');
INSERT INTO "starters_given" VALUES('peanut-noodles.md');
INSERT INTO "starters_given" VALUES('pesto-pasta.md');
INSERT INTO "starters_given" VALUES('plain-rice.md');
INSERT INTO "starters_given" VALUES('pork-chops-with-apples.md');
INSERT INTO "starters_given" VALUES('porridge.md');
INSERT INTO "starters_given" VALUES('quinoa-and-black-bean-salad.md');
INSERT INTO "starters_given" VALUES('ratatouille.md');
INSERT INTO "starters_given" VALUES('red-lentil-soup.md');
INSERT INTO "starters_given" VALUES('roast-chicken.md');
INSERT INTO "starters_given" VALUES('roast-potatoes.md');
INSERT INTO "starters_given" VALUES('scrambled-eggs-on-toast.md');
INSERT INTO "starters_given" VALUES('shakshuka.md');
INSERT INTO "starters_given" VALUES('shepherds-pie.md');
INSERT INTO "starters_given" VALUES('soda-bread.md');
INSERT INTO "starters_given" VALUES('spaghetti-bolognese.md');
INSERT INTO "starters_given" VALUES('spanish-tortilla.md');
INSERT INTO "starters_given" VALUES('tabbouleh.md');
INSERT INTO "starters_given" VALUES('tarka-dal.md');
INSERT INTO "starters_given" VALUES('teriyaki-salmon.md');
INSERT INTO "starters_given" VALUES('thai-green-curry.md');
INSERT INTO "starters_given" VALUES('tofu-and-broccoli-stir-fry.md');
INSERT INTO "starters_given" VALUES('tofu-scramble.md');
INSERT INTO "starters_given" VALUES('tomato-soup.md');
INSERT INTO "starters_given" VALUES('vegetable-tagine.md');
CREATE TABLE themealdb_replies (address TEXT PRIMARY KEY, at REAL NOT NULL, meals TEXT NOT NULL);
INSERT INTO "themealdb_replies" VALUES('http://127.0.0.1:37559 search.php s=harbour chowder',1799168408.0,'[{"idMeal": "1", "strMeal": "Harbour Chowder", "strCategory": "Seafood", "strArea": "Irish", "strInstructions": "Simmer the haddock in the milk for 10 minutes.\nFlake it and serve.", "strIngredient1": "haddock", "strMeasure1": "300g", "strIngredient2": "milk", "strMeasure2": "500ml"}]');
CREATE INDEX recipes_by_title ON recipes (title COLLATE NOCASE, id);
CREATE INDEX recipes_by_fingerprint ON recipes (fingerprint);
CREATE INDEX recipe_sources_by_origin ON recipe_sources (origin);
CREATE INDEX recipe_sources_by_fingerprint ON recipe_sources (fingerprint);
CREATE INDEX recipe_facts_by_age ON recipe_facts (number, fingerprint, version);
CREATE INDEX products_by_food ON products (shop, food);
PRAGMA writable_schema=OFF;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('recipes',62);
INSERT INTO "sqlite_sequence" VALUES('actions',38);
COMMIT;
