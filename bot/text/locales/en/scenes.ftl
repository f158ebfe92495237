### Scenes that suit every tone. Each language writes its own, as many as it likes, numbered from 1.
###
### Palermo is Signora Baldini on her balcony, Zito the barber, Pappalardo the baker, Father Anselmo, Senator the donkey,
### the Café Etna, the Gazette, the band, the ferry, and a town hall clock that is seven minutes slow.
### A scene names no player, role or seat's animal, and holds nothing that could pass for a clue.
### A morning's scene never says who struck or why nobody did, and a verdict's never says who is left.

scene-nightfall-1 = The lamplighter does his round at a trot and leaves the last street to the moon.
scene-nightfall-2 = The waiter at the Café Etna stacks the chairs, including one that a customer was still using.
scene-nightfall-3 = Signora Baldini draws her curtains, all but the two inches she needs.
scene-nightfall-4 = The town hall clock strikes ten, seven minutes late as always. Nobody has waited up for it.
scene-nightfall-5 = The last boat pulls out. Its lights get smaller, and the harbour gets bigger.
scene-nightfall-6 = Pappalardo the baker sets his dough to rise and tells it, softly, that everything will be fine.
scene-nightfall-7 = Father Anselmo puts his trust in Providence. Then he tries the bolt again.
scene-nightfall-8 = A hot wind comes over from Africa and rattles every door in town, just to see who jumps.
scene-nightfall-9 = Fog climbs up from the harbour and takes the streets one at a time, in no hurry.
scene-nightfall-10 = The band cuts its rehearsal short. The tuba, who lives farthest away, asks if anyone is going his way.
scene-nightfall-11 = Senator, the town donkey, walks into his stable unasked and nudges the door shut behind him.
scene-nightfall-12 = Everyone wishes everyone a good night, and then lies awake going over how it was said.
scene-nightfall-13 = All along the Corso comes the sound of wardrobes being pushed against doors.
scene-nightfall-14 = At night you can hear the fountain from every bed in town. It never has anything reassuring to say.
scene-nightfall-15 = The postman checks under his bed and finds only the letters he has been meaning to deliver.
scene-nightfall-16 = A single shirt is left out on the line, waving its arms at the empty street.
scene-nightfall-17 = The moon comes up over the rooftops, takes one look, and finds a cloud.
scene-nightfall-18 = Rain sets in over the fish market. Every drainpipe sounds like somebody on the stairs.

scene-first-night-1 = Nothing ever happens in Palermo. Ask anyone; they will all tell you in exactly the same words.
scene-first-night-2 = The Gazette's top story today was a rather large aubergine. The editor will come to miss it.
scene-first-night-3 = Nobody here has locked a door in years. Tonight, for some reason, people are looking for the key.
scene-first-night-4 = It is a lovely evening. The band has played, the ices are finished, and everyone still likes everyone.
scene-first-night-5 = Signora Baldini has a feeling in her left knee. The last time she had it, Etna erupted.
scene-first-night-6 = The evening ferry brought no strangers. Whatever is about to happen, the town has made it at home.
scene-first-night-7 = The postman has a letter for the whole town, with no stamp and no sender. It says: “Sleep well.”

scene-late-night-1 = So few windows are lit now that each of them can see all the others.
scene-late-night-2 = The lamplighter lights one lamp. It is enough for everybody.
scene-late-night-3 = Saying good night to the whole town used to take an hour. Tonight it takes one breath.
scene-late-night-4 = The waiter at the Café Etna has only one table to clear. Everyone sat at it with their back to the wall.
scene-late-night-5 = Pappalardo weighs out tomorrow's flour on the little scales he keeps for saffron.
scene-late-night-6 = Signora Baldini puts away her opera glasses. She can keep track of what is left without them.
scene-late-night-7 = Footsteps carry a long way in an empty town. Everyone stops to listen, and so the footsteps stop.

scene-murder-1 = The milk is still on the doorstep at nine. By ten the whole street has found a reason to walk past.
scene-murder-2 = Signora Baldini, who hears a curtain move three streets away, slept through the whole thing. She is mortified.
scene-murder-3 = The postman knocks, waits, and knocks again. Then he slowly takes off his cap.
scene-murder-4 = It is a shamelessly beautiful morning. The sea sparkles as though nobody had told it.
scene-murder-5 = The news leaves Zito's barber shop at seven and is back by a quarter past, much improved.
scene-murder-6 = Pappalardo has baked the usual number of rolls. He stands a long while looking at what is left over.
scene-murder-7 = Forty windows look onto that street. It turns out that all forty were facing the other way.
scene-murder-8 = The waiter at the Café Etna brings the usual coffee to the usual table, and only then remembers.
scene-murder-9 = Somewhere upstairs an alarm clock rings, and rings, and runs down.
scene-murder-10 = The Gazette is sold out by eight. Everyone holds it up and watches everyone else over the top.

scene-several-murders-1 = The news sets off from both ends of the Corso and collides at the fountain.
scene-several-murders-2 = Signora Baldini runs out to tell the street, and meets someone running to tell her about somebody else.
scene-several-murders-3 = The Gazette stops the presses, starts them, and stops them again.
scene-several-murders-4 = Zito has so much to tell this morning that he shaves the same customer twice.
scene-several-murders-5 = The crowd hurries to one door, hears a cry from another, and stands in the square not knowing where to stare.
scene-several-murders-6 = The postman comes back from his round with too much of it still in the bag.

scene-quiet-morning-1 = Pappalardo sells every last roll, and is so moved that he gives the right change.
scene-quiet-morning-2 = The shutters open one by one. Everyone counts everyone, and then counts again on their fingers.
scene-quiet-morning-3 = The Gazette has nothing to report, and reports it across five columns.
scene-quiet-morning-4 = Signora Baldini has been on her balcony since five, for nothing. She takes it personally.
scene-quiet-morning-5 = The postman knocks at every door and every door opens. He is not used to so much conversation.
scene-quiet-morning-6 = Father Anselmo calls it a miracle, and has the collection plate out before anyone can call it anything else.
scene-quiet-morning-7 = Zito has no news for his customers, so they have to hear about his back.
scene-quiet-morning-8 = There is a scream from the harbour at dawn. It is only the price of tuna.
scene-quiet-morning-9 = All the milk has been taken in. The cat, who had come to rely on it, files past the doorsteps in disgust.
scene-quiet-morning-10 = Every chair at the Café Etna is taken. The waiter had been hoping to sit down.
scene-quiet-morning-11 = Neighbours embrace in the street, each thinking: so why not you?
scene-quiet-morning-12 = The sun comes up on the same number of people it went down on. It seems as surprised as anyone.
scene-quiet-morning-13 = The only thing missing this morning is a geranium, and Senator the donkey is not answering questions.
scene-quiet-morning-14 = The town hall clock strikes seven, seven minutes late, and everyone is there to complain about it.
scene-quiet-morning-15 = The sea is flat and the sky is clear. The old fishermen look at both and say they do not like it.
scene-quiet-morning-16 = The band strikes up something cheerful, from memory. It is a while before anyone recognises it.
scene-quiet-morning-17 = The lamplighter puts out the lamps and finds nothing under any of them.
scene-quiet-morning-18 = One shutter stays closed until nine, and a crowd gathers. It is a lie-in.
scene-quiet-morning-19 = The wardrobes are dragged back from the doors. People feel a little foolish, and leave them within reach.
scene-quiet-morning-20 = Washing goes up across every alley, like flags for a holiday that nobody dares to name.

scene-hurry-1 = The waiter at the Café Etna has started sweeping around people's feet.
scene-hurry-2 = The town hall clock is seven minutes slow, and even so it is getting late.
scene-hurry-3 = Signora Baldini calls down that in her day they had accused somebody by lunch.
scene-hurry-4 = The shadow of the church tower has crossed the square and is starting on the steps.
scene-hurry-5 = Zito's customer has been sitting in lather since noon. Neither of them wants to miss anything.
scene-hurry-6 = The editor of the Gazette has the whole headline set, apart from the name.
scene-hurry-7 = Senator the donkey has heard all the arguments, and has begun to eat the minutes.
scene-hurry-8 = Father Anselmo, whose sermons have been known to outlast the candles, looks at his watch.
scene-hurry-9 = Pappalardo's bread was fresh when this discussion began. He is now selling it as breadcrumbs.
scene-hurry-10 = The lamplighter has arrived with his ladder and is standing where everyone can see him.
scene-hurry-11 = The band has raised its instruments three times now. The tuba's arms are giving out.
scene-hurry-12 = The fishermen point out that the tide has managed to turn, and it had farther to go.
scene-hurry-13 = The clerk has filled one notebook, and is taking down the rest on his cuff.
scene-hurry-14 = All over town, pasta is going soft. There are limits to what Palermo will suffer for justice.
scene-hurry-15 = The pigeons have moved to the other side of the fountain, where they have not heard it all before.
scene-hurry-16 = The ice-cream seller reports that his stock can now be had by the glass.
scene-hurry-17 = Somebody says “to sum up”, and a groan goes round the square. It is the fourth time.
scene-hurry-18 = The postman has left, done his round and come back. He does not seem to have missed anything.
scene-hurry-19 = The children have been playing at town meetings behind the church. They finished an hour ago.
scene-hurry-20 = Thunder mutters behind the mountain. Even the weather would like to get a word in.

scene-execution-1 = The clerk writes down the name, blots it, and closes the book without looking up.
scene-execution-2 = The square empties by all four corners. Nobody wants to walk home with anybody.
scene-execution-3 = Zito tells each customer that he saw it coming. He had prepared to say so either way.
scene-execution-4 = The waiter at the Café Etna turns one chair upside down on its table.
scene-execution-5 = Signora Baldini lowers her opera glasses and says “Well.” It will be quoted for days.
scene-execution-6 = The Gazette calls it a day that Palermo will never forget. It keeps that line permanently in type.
scene-execution-7 = The pigeons go up all at once, circle the tower, and come down as if nothing had happened.
scene-execution-8 = The town hall clock marks the moment seven minutes later, when everyone had nearly got over it.
scene-execution-9 = The postman takes one letter out of his bag and stands there, wondering what the rule is.
scene-execution-10 = Pappalardo goes back to his shop and kneads for an hour. He has no need of any dough.
scene-execution-11 = It begins to rain, and everyone is grateful for a reason to run.
scene-execution-12 = The fountain goes on talking. It is the only one in the square that still has something to say.
scene-execution-13 = Senator the donkey looks at the townspeople one after another. And they call him the stubborn one.
scene-execution-14 = The sweeper does the square from one end to the other. By dusk you would not know there had been a crowd.

scene-honest-executed-1 = By evening it is impossible to find anyone who was in favour.
scene-honest-executed-2 = Zito says he had his doubts all along. He had been keeping them somewhere safe.
scene-honest-executed-3 = The Gazette prints an apology on page eleven, under the tide tables.
scene-honest-executed-4 = Signora Baldini, who said “I never liked that face”, now maintains that she was talking about the clock.
scene-honest-executed-5 = Everybody takes a sudden interest in the cobblestones. They are fine cobblestones.
scene-honest-executed-6 = The queue for Father Anselmo's confessional goes twice round the church. He puts out a sign: “I know.”
scene-honest-executed-7 = The band had prepared a fanfare. The tuba, who was not told in time, plays the first note.
scene-honest-executed-8 = The house is searched from cellar to roof. It yields nine jars of tomatoes and a library book, not yet due.
scene-honest-executed-9 = The clerk looks for the form for this kind of mistake. The pad is nearly used up.
scene-honest-executed-10 = Nobody at the Café Etna can finish their coffee. The waiter, for once, does not ask if anything was wrong.
scene-honest-executed-11 = Senator the donkey turns round in the square and shows the town his other end.
scene-honest-executed-12 = The suspicious parcel is opened at last. It is a birthday present for the postman.
scene-honest-executed-13 = There is talk of naming a street by way of amends. A short one, with steps.
scene-honest-executed-14 = Pappalardo burns the evening batch. People buy it anyway, feeling that it is what they deserve.
scene-honest-executed-15 = The schoolmistress writes “evidence” on the blackboard and has the grown-ups copy it out fifty times.
scene-honest-executed-16 = The fountain gets more coins than usual tonight. All the wishes are about this afternoon.

scene-mafioso-executed-1 = It turns out that everybody knew all along. It is a wonder that it never came up.
scene-mafioso-executed-2 = Zito announces that he could tell from the back of the neck. He can always tell, afterwards.
scene-mafioso-executed-3 = The Café Etna stands a round on the house. The waiter has to be shown how.
scene-mafioso-executed-4 = Signora Baldini nods once from her balcony. It is the highest honour that the town can bestow.
scene-mafioso-executed-5 = The Gazette brings out a special edition, using the exclamation mark it had been saving.
scene-mafioso-executed-6 = The band gets through the fanfare with no wrong notes, and is too shaken to play another.
scene-mafioso-executed-7 = “Always so polite on the stairs,” say the neighbours, who will never trust good manners again.
scene-mafioso-executed-8 = Under the floorboards they find eleven passports, all with the same photograph and a different hat.
scene-mafioso-executed-9 = Pappalardo tears up an envelope he has been filling every Friday for years, then remembers what was in it.
scene-mafioso-executed-10 = Father Anselmo reminds his flock that it is wrong to gloat. He has to turn to the wall to finish the sentence.
scene-mafioso-executed-11 = The postman is carried round the square shoulder high. He had nothing to do with it, but he is light.
scene-mafioso-executed-12 = Senator the donkey is given a garland. He eats it with the air of one who has done his part.
scene-mafioso-executed-13 = The clerk writes “correct” in the register, and has to check the spelling.
scene-mafioso-executed-14 = The price of olive oil drops by a third within the hour. Nobody cares to ask why.
scene-mafioso-executed-15 = The fishermen are already telling the story. The catch gets bigger each time.
scene-mafioso-executed-16 = Hats fly up all over the square. Sorting them out afterwards takes until dusk.

scene-third-innocent-1 = That makes three honest people in a row. The Gazette offers its apologies by subscription.
scene-third-innocent-2 = Three honest neighbours in a row. Zito suggests, quite seriously, that they try picking whoever looks nicest.
scene-third-innocent-3 = The third mistake in a row. Father Anselmo looks up the patron of lost causes and asks for an appointment.
scene-third-innocent-4 = Three in a row, and all honest. There is a proposal to let Senator the donkey choose, and it finds a seconder.
scene-third-innocent-5 = Wrong three times running. Even the town hall clock is closer than that.
scene-third-innocent-6 = After the third honest name in a row, Signora Baldini turns her chair to face the wall.

scene-unanimous-1 = Every other hand went up. Palermo has not agreed like this since the question of the tax inspector.
scene-unanimous-2 = The clerk had sharpened two pencils for the count. He did not need the first.
scene-unanimous-3 = Not one household chose differently. It is a great comfort to know that the blame will go round.
scene-unanimous-4 = The whole square pointed the same way, like boats at anchor.
scene-unanimous-5 = Zito likes to argue the other side, but today he could not find one.
scene-unanimous-6 = The town spoke with one voice. The band, which has never managed it, listened with envy.
scene-unanimous-7 = So many arms rose at once that the pigeons left for the afternoon.

scene-by-one-vote-1 = One vote made the difference. Everyone who cast one walks home sure that it was theirs.
scene-by-one-vote-2 = The clerk counted three times, the last time with his shoes off. It was still one vote.
scene-by-one-vote-3 = It came down to a single hand. Zito, who works to fine margins, has to sit down.
scene-by-one-vote-4 = A margin of one. The Gazette calls it the clear will of the people.
scene-by-one-vote-5 = One vote the other way, and Signora Baldini would be saying “I told you so” about that instead.
scene-by-one-vote-6 = Just one vote in it. The two halves of the Café Etna pay their bills separately.
scene-by-one-vote-7 = Pappalardo has sliced things thin in his time, but never as thin as one vote.

scene-by-lot-1 = The names went into Father Anselmo's hat. He says he will not be wearing it again.
scene-by-lot-2 = The straws were borrowed from Senator the donkey. He would like them back.
scene-by-lot-3 = The coin rolled the whole length of the square, with the town walking behind it.
scene-by-lot-4 = The clerk shut his eyes and brought down his pencil. It is the method he uses for the accounts.
scene-by-lot-5 = Palermo could not decide, so it asked luck, which has never been known to hesitate.
scene-by-lot-6 = They used the drum from the church raffle. Last time the prize was a ham.
scene-by-lot-7 = The Gazette will say “after careful deliberation”. The dice are back behind the bar at the Café Etna.

scene-no-votes-1 = The clerk opens the ballot box, turns it over and shakes it. A moth comes out.
scene-no-votes-2 = Everybody was waiting to see what everybody else would do. Now they have seen.
scene-no-votes-3 = The Gazette goes to press under the headline TOWN CLEARS THROAT.
scene-no-votes-4 = It was a warm afternoon and the benches were comfortable. Justice will understand.
scene-no-votes-5 = Signora Baldini has sat on a hard chair all day for this. She would like a word with the management.
scene-no-votes-6 = The only hand raised all day was ordering a coffee.
scene-no-votes-7 = Senator the donkey brays once, and the clerk looks up hopefully. Donkeys have no vote.

scene-tie-1 = The clerk adds it up from the top, then from the bottom. It is level in both directions.
scene-tie-2 = The town is split as neatly as one of Zito's partings.
scene-tie-3 = The sides glare at each other across the fountain until it is time for supper.
scene-tie-4 = Pappalardo offers to check the result on his scales. It is the first time they have ever balanced.
scene-tie-5 = The Gazette has a front page ready for each result, and can use none of them.
scene-tie-6 = Father Anselmo says that there is much to be said on every side. It has all been said.
scene-tie-7 = The town has pulled with all its might in opposite directions, and stands exactly where it stood.

scene-mercy-1 = Father Anselmo has preached on mercy for thirty years. He had no idea that anyone was listening.
scene-mercy-2 = The crowd goes home feeling noble, and a little short of entertainment.
scene-mercy-3 = Zito calls it wisdom. Tomorrow he may call it something else.
scene-mercy-4 = The clerk rules a neat line through the empty space. It is his favourite kind of entry.
scene-mercy-5 = Signora Baldini had brought a cushion and a packed lunch. She eats the lunch in a marked manner.
scene-mercy-6 = The town gives the benefit of the doubt. It has plenty of doubt to spare.
scene-mercy-7 = The band, with no march to play, tries a waltz. A few people forget themselves and sway.

scene-town-won-1 = That night the whole town sleeps with its windows open, and is bitten to pieces by mosquitoes. It is bliss.
scene-town-won-2 = The Gazette's next front page is about a rather large aubergine. People have it framed.
scene-town-won-3 = The wardrobes go back against the walls, and the band plays until the lamplighter comes to put out the lamps.
scene-town-won-4 = Zito is already telling it to a customer from out of town. In this version it is mostly about a barber.
scene-town-won-5 = Signora Baldini comes down from her balcony for the first time in eleven years, and dances with the postman.
scene-town-won-6 = Pappalardo bakes a cake in the shape of the town. Everyone gets to eat their own street.
scene-town-won-7 = In the general joy somebody puts the town hall clock right. Everybody is early for a week.
scene-town-won-8 = They vote to put up a statue, cannot agree of whom, and settle on Senator the donkey.

scene-mafia-won-1 = The Gazette is pleased to report that there is no mafia in Palermo and never has been. It has a new owner.
scene-mafia-won-2 = The Café Etna has a table by the window that is always reserved. No bill is ever brought to it.
scene-mafia-won-3 = Zito gives the new management a shave, and for the first time in his life has no opinions.
scene-mafia-won-4 = Signora Baldini closes her shutters all the way. She has seen nothing, and she saw it very clearly.
scene-mafia-won-5 = The town hall clock is still seven minutes slow. It is announced that this is now the correct time.
scene-mafia-won-6 = The band learns a new anthem overnight. It is surprising how well they can play when they are asked nicely.
scene-mafia-won-7 = Pappalardo's rolls go up by two lire. One is for the flour, and it is best not to ask about the other.
scene-mafia-won-8 = Senator the donkey is appointed to the harbour board. He is the only member who cannot be bought.

scene-lovers-won-1 = Two cups on one table at the Café Etna. The waiter puts up the other chairs and leaves them the key.
scene-lovers-won-2 = Signora Baldini knew from the way they never looked at each other.
scene-lovers-won-3 = Father Anselmo asks if anyone knows of any objection. There is a very long, very complete silence.
scene-lovers-won-4 = The Gazette moves the whole affair from the crime page to the wedding announcements.
scene-lovers-won-5 = The lamplighter lights the one lamp by the fountain, and tactfully remembers an errand.
scene-lovers-won-6 = The band plays a waltz for a single couple. They have the whole square, and use about a yard of it.
scene-lovers-won-7 = Pappalardo makes the wedding cake. One of the little sugar figures wears dark glasses.

scene-jester-won-1 = Palermo has the uneasy feeling of a town that has been the punchline.
scene-jester-won-2 = The Gazette tries for an hour to explain the result, and prints the crossword instead.
scene-jester-won-3 = Zito gets the joke three days later, in the middle of a shave.
scene-jester-won-4 = The clerk opens the register at the last page. Somebody has already drawn a moustache on it.
scene-jester-won-5 = Signora Baldini declares that it is not funny. Her balcony is seen to be shaking.
scene-jester-won-6 = Senator the donkey brays until he has to sit down. He was the only one in on it.
scene-jester-won-7 = The band attempts something solemn, but there is a sock in the tuba.

scene-nobody-won-1 = The town hall clock strikes, seven minutes late, and gets away with it.
scene-nobody-won-2 = Senator the donkey walks into the town hall and, hearing no objection, takes the chair.
scene-nobody-won-3 = The ferry calls, waits the usual ten minutes, and leaves with the same people it came with.
scene-nobody-won-4 = The postman marks the whole bag “Gone away” and goes for a swim.
scene-nobody-won-5 = The pigeons inherit the square. They had always assumed that they would.
scene-nobody-won-6 = The waiter at the Café Etna sits down at last, and finds that the service is terrible.
scene-nobody-won-7 = Signora Baldini has the greatest piece of news of her life, and nobody to tell.

scene-interrupted-1 = The clerk puts a bus ticket in the register to keep the place.
scene-interrupted-2 = The Gazette promises that the story will be continued. It has promised that before.
scene-interrupted-3 = A cloudburst clears the square. By the time it is over, nobody can remember whose turn it was to shout.
scene-interrupted-4 = Somebody calls out that the pasta is ready, and that is the end of public life in Palermo.
scene-interrupted-5 = Signora Baldini folds up her opera glasses. She will make up the ending herself.
scene-interrupted-6 = The band stops in the middle of a bar. The tuba, as usual, a little later.
scene-interrupted-7 = Zito turns the sign on his door to “Closed”, with half a moustache still to do.
scene-interrupted-8 = The file is tied with ribbon and carried down to the town hall cellar, where Senator the donkey will get to it in time.

## One player has the town to themselves

scene-loner-won-1 = The Café Etna has one customer left, and he has to make his own coffee.
scene-loner-won-2 = The postman's round has become very short, and he is doing it from the next town.
scene-loner-won-3 = One window is lit in all Palermo. Whoever sits behind it has finally got some quiet.
scene-loner-won-4 = The town meeting is opened, addressed and closed by the same person. Every motion carries.
scene-loner-won-5 = The Gazette's circulation has fallen to one. Reader satisfaction has never been higher.
scene-loner-won-6 = Everyone was so busy watching the mafia that nobody asked who was standing behind them.
scene-loner-won-7 = There is no queue at Pappalardo's this morning. There is no Pappalardo, either.
scene-loner-won-8 = A single set of footsteps crosses the square, in no hurry at all.

## The town follows one player

scene-leader-won-1 = Everybody in Palermo agrees about everything. Nobody can remember when that began.
scene-leader-won-2 = The band knows only one tune now, and swears that it never knew another.
scene-leader-won-3 = Signora Baldini has no opinion of her own this morning. She says that it is very restful.
scene-leader-won-4 = The Gazette prints the same article on every page. There are no letters of complaint.
scene-leader-won-5 = The whole town crosses the square in step, and turns the corner without being told.
scene-leader-won-6 = Father Anselmo's church is empty. He would mind, if he were not on his way to the meeting too.
scene-leader-won-7 = At the Café Etna one person orders, and everyone else says “The same.”
scene-leader-won-8 = The town hall clock is seven minutes late, so it is agreed that time is seven minutes early.

## A draw

scene-draw-1 = Everyone suspects everyone, and they all have lunch together on Sundays.
scene-draw-2 = The Gazette runs the headline “Still Nothing”, and keeps the type set for tomorrow.
scene-draw-3 = The case is moved to the bottom drawer, under the one about the missing goat.
scene-draw-4 = The chairs from the town meeting are wanted for a wedding, and that is the end of it.
scene-draw-5 = Both sides wait for the other to blink. The Café Etna starts selling season tickets.
scene-draw-6 = Signora Baldini has run out of things to notice, and takes up knitting.
scene-draw-7 = The lamplighter calls it a night, and for once everybody agrees.
scene-draw-8 = Palermo decides to sleep on it, and is still doing so.
