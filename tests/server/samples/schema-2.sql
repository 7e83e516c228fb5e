-- A database of schema version 2. Every later release must open it: never regenerate it.
-- Its push key was made for this sample, and signs nothing else.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE beginnings (
	game VARCHAR(32) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "beginnings" VALUES('q2a2df37hawrxg','{"format":"passgo saved game","format_version":1,"rules_version":1,"edition":null,"bots":[null,null],"set_up":{"dice":{"key":"16da48ca0350fd852f043872ff6e07b7bd666bf1a0a5d9e99a54569620163d3b","commitment":"ac793d27f596cacfac7a2ceb1ae1c5d8e8b8016ebff69dc56f3727fa9b8b958e","entropy":["b0"]},"first":0},"start":{"edition":"millionaire","turn":0,"players":[{"name":"Ana","cash":372000,"at":0,"jail":null,"owns":[],"cards":[],"mover":1,"out":false},{"name":"Bo","cash":372000,"at":0,"jail":null,"owns":[],"cards":[],"mover":1,"out":false}],"buildings":{},"mortgaged":[],"decks":{"chance":["gamble-150","treat","downgrade","tribute","gamble-50","gamble-100","treat","gamble-100","go-to-jail","tribute","pay-one-40","gamble-100","gamble-150","pay-one-50"],"lifestyle":["perk-small","perk-small","jail-free","free-upgrade","perk-large","perk-medium","forward-5","perk-medium","go-anywhere","perk-large","perk-medium","perk-small","perk-large","advance-to-go"]},"fortune":{"1":"free-house","3":"next-unowned","4":"next-unowned","6":"collect-each-20","7":"next-in-colour","9":"free-house","10":"free-house","11":"take","12":"veto","14":"free-house","15":"pay-each-20","17":"swap","19":"advance-to-go","20":"advance-to-go","21":"must-auction","22":"pay-each-20","23":"free-house","25":"pay-each-20","26":"collect-one-50","28":"collect-100","30":"veto","31":"swap"},"resume":{"agenda":[{"kind":"roll"}],"turns":1,"doubles":0,"rolls_again":false,"offers":{},"refused":{},"missing_turn":[],"ending":null,"winners":[],"spent":[],"seen":{"chance":0,"lifestyle":0},"chance":{"state":[0,0,0,47],"dice":[],"secret":"e7ff316e19c851a381df6ac267e521360a272ee3f79605b65deae8f79ec3910d"}}},"actions":[],"events":[[{"kind":"started","seat":0,"how":"chosen"},{"kind":"turn","seat":0,"number":1}]],"position":null,"checksum":""}');
CREATE TABLE chat (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER, 
	name TEXT, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE editions (
	digest VARCHAR(64) NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "editions" VALUES('ef2420cf41093e8d38dd264fda61c577ae3ad22449af5523124fd78ae018fd83','{"format":1,"name":"millionaire","title":"Monopoly Millionaire","sources":{"money":{"status":"rulebook","about":"Starting cash, the goal, bail, the cost of an upgrade and the opening bid"},"stock":{"status":"rulebook","about":"The numbers of houses and hotels, and the size of each deck"},"salary":{"status":"reported","about":"Salaries, and that the million is counted in cash"},"board":{"status":"reported","about":"The layout, names, prices and rents"},"houses":{"status":"reported","about":"House and hotel costs; sources disagree on red and green"},"mortgages":{"status":"reported","about":"Mortgage values, from one weak source"},"cards":{"status":"reported","about":"The kinds of card, and their amounts, mostly from one source"},"redeem":{"status":"stand-in","about":"The cost of paying off a mortgage, and the step between bids"},"copies":{"status":"stand-in","about":"How many there are of each card, some of their limits, and all card wording"}},"decks":{"chance":{"name":"Chance","cards":{"gamble-50":{"text":"Your racehorse has agreed to run today.","effects":[{"do":"gamble","amount":[50000],"needs":["doubles",8,5]}]},"gamble-100":{"text":"The painting in the attic may be a masterpiece. Or a tea tray.","copies":3,"effects":[{"do":"gamble","amount":[100000],"needs":["doubles",8,5]}]},"gamble-150":{"text":"You backed a start-up that mails people ice.","copies":2,"effects":[{"do":"gamble","amount":[150000],"needs":["doubles",8,5]}]},"tribute":{"text":"You throw a gala in aid of a good cause: you.","copies":2,"effects":[{"do":"collect-each","amount":[10000,30000,50000],"level":"theirs"}]},"treat":{"text":"You said ''dinner is on me'' before seeing the wine list.","copies":2,"effects":[{"do":"pay-each","amount":[5000,15000,25000]}]},"pay-one-40":{"text":"Your peacock has eaten a neighbour''s orchids.","effects":[{"do":"pay-one","amount":[40000]}]},"pay-one-50":{"text":"You parked your yacht on somebody else''s yacht.","effects":[{"do":"pay-one","amount":[50000]}]},"downgrade":{"text":"The valet was not the valet.","effects":[{"do":"downgrade"}]},"go-to-jail":{"text":"It turns out that a moat is not a business expense.","effects":[{"do":"go-to-jail"}]}}},"lifestyle":{"name":"Millionaire Lifestyle","cards":{"perk-small":{"text":"You look behind the sofa cushions. All forty of them.","copies":3,"effects":[{"do":"collect","amount":[10000,20000,30000]}]},"perk-medium":{"text":"A magazine pays to photograph your shoe room.","copies":3,"effects":[{"do":"collect","amount":[25000,50000,75000]}]},"perk-large":{"text":"Your memoir is a bestseller. You must read it some day.","copies":3,"effects":[{"do":"collect","amount":[50000,100000,150000]}]},"forward-5":{"text":"You are paid to leave a party early.","effects":[{"do":"collect","amount":[10000,20000,30000]},{"do":"forward","spaces":5}]},"free-upgrade":{"text":"Your ride clashes with your watch. One of them has to go.","effects":[{"do":"upgrade","amount":[50000]}]},"go-anywhere":{"text":"The pilot asks where to. You point vaguely.","effects":[{"do":"go-anywhere"}]},"advance-to-go":{"text":"Payday will see you now.","effects":[{"do":"advance-to","to":["go"]}]},"jail-free":{"text":"Your lawyer has a lawyer.","keep":"jail-free"}}},"fortune":{"name":"Fortune","cards":{"free-house":{"text":"An architect owes you a favour.","copies":5,"keep":"free-house"},"take":{"text":"You read the small print. They did not.","keep":"take"},"swap":{"text":"Two deeds, one dim restaurant, an honest mistake.","copies":2,"keep":"swap"},"veto":{"text":"Your butler regrets that you are not at home.","copies":2,"keep":"veto"},"pay-each-20":{"text":"The neighbours heard your housewarming. From space.","copies":3,"effects":[{"do":"pay-each","amount":[20000]}]},"collect-each-20":{"text":"You start charging for the view.","effects":[{"do":"collect-each","amount":[20000]}]},"collect-one-50":{"text":"Somebody bet that you would never get this far.","effects":[{"do":"collect-one","amount":[50000]}]},"collect-100":{"text":"The gardener strikes oil. Again.","effects":[{"do":"collect","amount":[100000]}]},"must-auction":{"text":"You admired the place a little too loudly.","effects":[{"do":"auction"}]},"next-unowned":{"text":"Your agent has found something with more chandeliers.","copies":2,"effects":[{"do":"next-unowned"}]},"next-in-colour":{"text":"The grass is greener next door. You had it measured.","effects":[{"do":"next-in-colour"}]},"advance-to-go":{"text":"Your accountant calls, and for once is laughing.","copies":2,"effects":[{"do":"advance-to","to":["go"]}]}}}},"game":"millionaire","money":{"start":372000,"bail":50000,"goal":1000000,"salary":[150000,200000,250000],"upgrade":50000,"bid_step":1000},"bank":{"houses":32,"hotels":12},"colours":{"brown":{"rent":[7000,15000,30000,50000,60000,80000],"house":10000,"mortgage":5000,"redeem":5000},"light blue":{"rent":[15000,30000,50000,80000,95000,125000],"house":15000,"mortgage":10000,"redeem":10000},"pink":{"rent":[20000,50000,90000,140000,165000,215000],"house":25000,"mortgage":20000,"redeem":20000},"orange":{"rent":[25000,65000,110000,170000,200000,270000],"house":30000,"mortgage":25000,"redeem":25000},"red":{"rent":[35000,90000,150000,230000,270000,350000],"house":40000,"mortgage":35000,"redeem":35000},"yellow":{"rent":[40000,100000,170000,260000,305000,395000],"house":45000,"mortgage":40000,"redeem":40000},"green":{"rent":[50000,125000,210000,320000,375000,485000],"house":55000,"mortgage":50000,"redeem":50000},"dark blue":{"rent":[65000,160000,250000,370000,430000,550000],"house":60000,"mortgage":65000,"redeem":65000}},"board":{"0":{"kind":"go"},"1":{"name":"Motor Drive","colour":"brown","price":5000},"2":{"deck":"lifestyle"},"3":{"name":"Gadget Wharf","colour":"brown","price":5000},"4":{"name":"Surfer''s Cove","colour":"light blue","price":15000},"5":{"deck":"chance"},"6":{"name":"Aqua Park Resort","colour":"light blue","price":15000},"7":{"name":"Lakeside Marina","colour":"light blue","price":20000},"8":{"kind":"jail"},"9":{"name":"Castle View","colour":"pink","price":35000},"10":{"name":"Dream Avenue","colour":"pink","price":35000},"11":{"name":"Palace Gardens","colour":"pink","price":40000},"12":{"name":"Adventure Park","colour":"orange","price":55000},"13":{"deck":"lifestyle"},"14":{"name":"Themepark City","colour":"orange","price":55000},"15":{"name":"Movie District","colour":"orange","price":60000},"16":{"kind":"free-parking"},"17":{"name":"Style Square","colour":"red","price":80000},"18":{"deck":"chance"},"19":{"name":"Party Plaza","colour":"red","price":80000},"20":{"name":"Showtime Boulevard","colour":"red","price":90000},"21":{"name":"Sunshine Bay","colour":"yellow","price":115000},"22":{"name":"Bling Beach","colour":"yellow","price":115000},"23":{"name":"Yacht Harbor","colour":"yellow","price":120000},"24":{"kind":"go-to-jail"},"25":{"name":"Treetop Retreat","colour":"green","price":145000},"26":{"name":"Ski Mountain","colour":"green","price":145000},"27":{"deck":"lifestyle"},"28":{"name":"Diamond Hills","colour":"green","price":150000},"29":{"deck":"chance"},"30":{"name":"Fortune Valley","colour":"dark blue","price":170000},"31":{"name":"Paradise Island","colour":"dark blue","price":200000}}}');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	edition VARCHAR(64) NOT NULL, 
	revision INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	room TEXT NOT NULL, 
	position TEXT, 
	due DOUBLE, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(edition) REFERENCES editions (digest)
);
INSERT INTO "games" VALUES('q2a2df37hawrxg','ef2420cf41093e8d38dd264fda61c577ae3ad22449af5523124fd78ae018fd83',1,0,'{"seats":[{"name":"Ana","piece":null,"bot":null,"seed":0,"holder":"9d4ca84c1b69cee979f752887b8eaf47ef58259b61496c0588ef45ca169811a7","link":null,"expected":false,"openings":[],"held_in_turn":0,"hold_left":0.0,"readmission":null,"claimed_with":null,"moved_from":[],"may_reclaim":[]},{"name":"Bo","piece":null,"bot":null,"seed":0,"holder":"0d7089c5abfbccbe1cc85575b366e80526bad959bf0b782d5123a222f0e60885","link":null,"expected":false,"openings":[],"held_in_turn":0,"hold_left":0.0,"readmission":null,"claimed_with":null,"moved_from":[],"may_reclaim":[]}],"host":"9d4ca84c1b69cee979f752887b8eaf47ef58259b61496c0588ef45ca169811a7","first":0,"rules":{},"key":"16da48ca0350fd852f043872ff6e07b7bd666bf1a0a5d9e99a54569620163d3b","entropy":{"0d7089c5abfbccbe1cc85575b366e80526bad959bf0b782d5123a222f0e60885":"b0"},"pace":0,"courtesy":false,"hints":null,"excuses":{},"over_days":true,"turn_days":null,"paused":false,"pause_asked":[],"paused_at":null,"empty_since":null,"clock":null,"clock_from":0.0,"unanswered":0,"holds":[],"since":1798208410.5154948,"interrupted":null,"ignored":{},"lapsed":[],"back_at":0.0,"waiting_for":[0],"earlier_waits":[],"grace_until":0.0,"practice":false,"bid_limits":{},"lines":0,"rematch":null}','{"edition":"millionaire","turn":0,"players":[{"name":"Ana","cash":372000,"at":0,"jail":null,"owns":[],"cards":[],"mover":1,"out":false},{"name":"Bo","cash":372000,"at":0,"jail":null,"owns":[],"cards":[],"mover":1,"out":false}],"buildings":{},"mortgaged":[],"decks":{"chance":["gamble-150","treat","downgrade","tribute","gamble-50","gamble-100","treat","gamble-100","go-to-jail","tribute","pay-one-40","gamble-100","gamble-150","pay-one-50"],"lifestyle":["perk-small","perk-small","jail-free","free-upgrade","perk-large","perk-medium","forward-5","perk-medium","go-anywhere","perk-large","perk-medium","perk-small","perk-large","advance-to-go"]},"fortune":{"1":"free-house","3":"next-unowned","4":"next-unowned","6":"collect-each-20","7":"next-in-colour","9":"free-house","10":"free-house","11":"take","12":"veto","14":"free-house","15":"pay-each-20","17":"swap","19":"advance-to-go","20":"advance-to-go","21":"must-auction","22":"pay-each-20","23":"free-house","25":"pay-each-20","26":"collect-one-50","28":"collect-100","30":"veto","31":"swap"},"resume":{"agenda":[{"kind":"roll"}],"turns":1,"doubles":0,"rolls_again":false,"offers":{},"refused":{},"missing_turn":[],"ending":null,"winners":[],"spent":[],"seen":{"chance":0,"lifestyle":0},"chance":{"state":[0,0,0,47],"dice":[],"secret":"e7ff316e19c851a381df6ac267e521360a272ee3f79605b65deae8f79ec3910d"}}}',NULL,1.7982084105253021717e+09);
CREATE TABLE moves (
	game VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (game, version), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE server_keys (
	name VARCHAR(32) NOT NULL, 
	"key" TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "server_keys" VALUES('push','-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgfzJFeetM9gUsKCsv
A65wGjp5fiW0MUq95A1jIkdarbehRANCAARd9ERsZHW6DZj5Y4eh0R0oTPeH3jMu
2yOwRyWRI+Gqi5X6A4odJxCPq5f6u1GfUnDj157Qi2i6AUhvIKfZr7BV
-----END PRIVATE KEY-----
');
CREATE TABLE subscriptions (
	game VARCHAR(32) NOT NULL, 
	visitor VARCHAR(64) NOT NULL, 
	content TEXT NOT NULL, 
	alerted_in_turn INTEGER NOT NULL, 
	PRIMARY KEY (game, visitor), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "subscriptions" VALUES('q2a2df37hawrxg','0d7089c5abfbccbe1cc85575b366e80526bad959bf0b782d5123a222f0e60885','{"endpoint": "https://push.example/bo", "keys": {"p256dh": "BIXFido-7d2j88pRzesV0Dj7Ou5fW7wVBKsD0CfyJCylrl7LqvYT8-CULsHZlvyRg78ddskDD_lyUEzUzB4ALSs", "auth": "nUQqgTquvNcIQAUTOdpGVw"}, "contact": "https://games.example.org"}',-1);
CREATE INDEX ix_games_due ON games (due);
COMMIT;
