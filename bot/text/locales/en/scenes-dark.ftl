### Scenes that are too dark for children. Each has a stand-in under the same key in gentle/scenes.ftl.

scene-nightfall-19 = Signor Cipresso, the coffin maker, turns in early. He likes to be fresh in the morning.
scene-nightfall-20 = The Gazette goes to press with a black frame on the front page and nothing in it yet.
scene-nightfall-21 = Zito the barber counts his razors before locking up. Then he counts them again.
scene-nightfall-22 = The notary has stayed open late. Suddenly everybody wants a small change to their will.
scene-nightfall-23 = In the church there is not a candle left to light. Some people have lit two, one for each side.
scene-nightfall-24 = A gramophone plays a tango behind closed shutters. Halfway through, somebody thinks better of it.

scene-first-night-8 = Signor Cipresso, the coffin maker, has had a poor year. He looks at the sunset and orders more pine.

scene-late-night-8 = There is more company in the cemetery now than on the Corso, and it is easier to trust.

scene-murder-11 = Father Anselmo rings the low bell. Up and down the Corso, people stop buttering their bread.
scene-murder-12 = Signor Cipresso is at the door before anyone has sent for him, with his sympathy and his tape measure.
scene-murder-13 = The fishermen come in at dawn, see the crowd on the quay, and take off their hats out on the water.
scene-murder-14 = The florist is out of lilies by breakfast. She tries hard not to look like a woman having a good week.
scene-murder-15 = The street has been scrubbed before sunrise. Nobody asked for it, and nobody asks about it.
scene-murder-16 = Senator the donkey is put into his black plumes. He knows the way without being led.
scene-murder-17 = The certificate says “natural causes”. In Palermo, the clerk explains, these are natural.
scene-murder-18 = An enormous wreath arrives with no card. The florist says that it was paid for in advance.
scene-murder-19 = Signora Baldini comes out on her balcony in black. It saves time, she says, to put it on first thing.
scene-murder-20 = The band is told to have the slow march ready by noon. It is the one piece that they know by heart.
scene-murder-21 = Zito opens his appointment book, rules a line through half past ten, and blots it carefully.
scene-murder-22 = The gulls find out first. They circle one roof until the whole town has looked up.
scene-murder-23 = At the fish market they are wrapping sardines in the obituaries before the ink is dry.
scene-murder-24 = The stonemason asks how the name is spelled. He asks nothing else, which is how he got so old.

scene-several-murders-7 = Signor Cipresso sends for his sister's boy. He always said the business would grow into a family firm.
scene-several-murders-8 = Father Anselmo finishes tolling, gets as far as the stairs, and is sent back up.

scene-quiet-morning-21 = Signor Cipresso walks the length of the Corso, raising his hat and asking everyone how they feel.
scene-quiet-morning-22 = The florist moves the lilies to the back of the shop. She does not throw them out.
scene-quiet-morning-23 = The gravedigger leans on his spade and watches the sunrise. He is paid by the day.
scene-quiet-morning-24 = The black frame on the Gazette's front page has been filled with an advertisement for soap.

scene-hurry-21 = The hangman has finished his sandwiches and is folding the paper smaller and smaller.
scene-hurry-22 = Signor Cipresso strolls through the crowd, idly guessing heights.
scene-hurry-23 = The carpenter wants to know whether the scaffold is needed, as he has promised the planks to a wedding.
scene-hurry-24 = The gravedigger sends a boy to ask if he should keep going. He has struck water.

scene-execution-15 = The hangman pulls off his gloves and asks who will be signing for it.
scene-execution-16 = Signor Cipresso steps forward with a small bow. He has never taken sides, only measurements.
scene-execution-17 = Father Anselmo hears the last confession and comes away with a face that nobody can read.
scene-execution-18 = The drum stops. Somewhere across the roofs a child goes on practising scales.
scene-execution-19 = Mothers close the shutters on the square, and stay behind them to watch through the slats.
scene-execution-20 = The stonemason asks what to put under the name. They tell him to stick to the dates.
scene-execution-21 = The band plays the slow march a little fast. They all want to be indoors by dark.
scene-execution-22 = A hat is left lying on the cobbles. People walk around it for the rest of the day.
scene-execution-23 = The carpenter is told to leave the scaffold up. It is cheaper than building it each time.
scene-execution-24 = The last request is for a coffee. The Café Etna sends its best, and does not send the bill.

scene-honest-executed-17 = The town buys its finest wreath. The ribbon says “From All of Us”, which is only too true.
scene-honest-executed-18 = The hangman says that he only does the knots. He says it several times, to nobody.
scene-honest-executed-19 = Signor Cipresso uses the good oak and charges for pine. It has never happened before.
scene-honest-executed-20 = The stonemason offers “Sadly Missed” or “Sadly Mistaken”. They cost the same.
scene-honest-executed-21 = The pockets are turned out: a tram ticket, two peppermints and a list of things to do tomorrow.
scene-honest-executed-22 = Father Anselmo says that the innocent go straight to heaven. He asks the town to stop sending them.
scene-honest-executed-23 = It will be a well-attended funeral. The same people, in fact, standing in the same order.
scene-honest-executed-24 = A dog waits outside the town hall until dark. Nobody can think how to explain it to him.

scene-mafioso-executed-17 = The violin case is opened in front of witnesses. It has never had a violin in it.
scene-mafioso-executed-18 = The last words are “Do you know who I am?” For once, the town does.
scene-mafioso-executed-19 = Signor Cipresso takes off his hat and means it. He has lost a steady supplier.
scene-mafioso-executed-20 = The hangman walks home by the Corso for a change, and people say good evening.
scene-mafioso-executed-21 = The funeral has forty wreaths and no mourners.
scene-mafioso-executed-22 = The stonemason is asked for something simple and, above all, heavy.
scene-mafioso-executed-23 = A lawyer arrives from Rome with a pardon. He had set his watch by the town hall clock.
scene-mafioso-executed-24 = The gravedigger goes down an extra foot, at no charge.

scene-third-innocent-7 = Three innocents in a row. The hangman asks whether the mafia are strictly necessary.
scene-third-innocent-8 = Three honest graves, side by side. The gravedigger has started calling it Town Hall Row.

scene-unanimous-8 = The town was of one mind. There was even a polite little scuffle over who should hold the ladder.

scene-by-one-vote-8 = One vote. The stonemason, who had made a start on the other result, turns the slab over.

scene-by-lot-8 = The waiter cut a pack of cards on the scaffold steps. Nobody had ever seen him drop one before.

scene-no-votes-8 = The hangman waits until six, coils his rope, and puts in for a full day.

scene-tie-8 = The hangman looks from one side to the other like a man at a tennis match, and goes home.

scene-mercy-8 = The scaffold stands idle, and by evening somebody has hung washing on it.

scene-town-won-9 = Signor Cipresso puts a card in his window: “Gone fishing.” From now on he will have to wait, like other undertakers.
scene-town-won-10 = The scaffold is taken down and made into tables. At the feast they lay a place for everyone who is missing.
scene-town-won-11 = Father Anselmo rings every bell he has. It takes him a moment to remember how the happy one goes.
scene-town-won-12 = The grass grows over the new end of the cemetery. On Sundays people go up there to say who was right.

scene-mafia-won-9 = Palermo is very peaceful now. Visitors remark on it, and on the size of the cemetery.
scene-mafia-won-10 = Signor Cipresso buys a villa above the bay. He names it “Gratitude”.
scene-mafia-won-11 = Father Anselmo gets his new church roof from an anonymous donor. He cannot bring himself to look up.
scene-mafia-won-12 = The last lamp goes out on the Corso. The people who own the dark have no use for it.

scene-lovers-won-8 = They said they would let nobody come between them. The cemetery shows that they were serious.

scene-jester-won-8 = The headstone was ordered and paid for weeks ago. It says “Made You Do It”.

scene-nobody-won-8 = Signor Cipresso has had the best season in the history of the trade. There is nobody to send the bill to.
