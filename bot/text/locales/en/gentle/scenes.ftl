### What children hear in place of scenes-dark.ftl. Whoever is sent out of town takes the ferry to an island.

scene-nightfall-19 = Pappalardo's cat sets out across the rooftops, the only one in town with no need of a night light.
scene-nightfall-20 = The editor of the Gazette goes to bed with a pencil behind his ear, in case of news.
scene-nightfall-21 = Zito the barber counts sheep. He cannot help noticing that they all need a trim.
scene-nightfall-22 = The schoolmistress reads the town a bedtime story from her window, and skips the frightening part.
scene-nightfall-23 = The lighthouse sweeps the bay, and the roofs, and the bay, like someone looking for their glasses.
scene-nightfall-24 = A gramophone plays a lullaby behind closed shutters, slower and slower, until it nods off too.

scene-first-night-8 = The sign on the harbour road says “Palermo, a Quiet Town”. As the sun sets, it slips off one nail.

scene-late-night-8 = The postman finished his round in four minutes today. He went round again, for the company.

scene-murder-11 = Father Anselmo calls the register on the church steps. He calls it twice, and it is short both times.
scene-murder-12 = The whole town turns out to search, and finds six umbrellas, a sock and the band's lost triangle.
scene-murder-13 = The fishermen come in at dawn, see the crowd on the quay, and ask who is missing before they tie up.
scene-murder-14 = A note is pinned to the fountain: “Do not worry. We have blankets and plenty of biscuits.”
scene-murder-15 = The bed is empty, and it has been neatly made. Palermo's kidnappers were properly brought up.
scene-murder-16 = Senator the donkey is asked to follow the scent. He leads the search straight to the greengrocer's.
scene-murder-17 = The clerk at the town hall opens the Lost Property book, sighs, and starts a page for people.
scene-murder-18 = A postcard arrives with no address on it: “Am being kidnapped. Food good. Please water the basil.”
scene-murder-19 = Signora Baldini announces the news from her balcony, then again for those who were chewing.
scene-murder-20 = The band marches through town playing very loudly, in case somebody hidden wants to shout back.
scene-murder-21 = Zito keeps the half past ten appointment open anyway. Hair goes on growing, he says, kidnapped or not.
scene-murder-22 = The gulls must have seen everything. Questioned on the quay, they only ask about the sardines.
scene-murder-23 = By eight there is a MISSING poster on every wall. The school drew them, so no two look alike.
scene-murder-24 = The neighbours feed the canary, bring in the washing and leave a lamp in the window.

scene-several-murders-7 = Palermo's kidnappers have had a busy night. Somewhere, somebody is looking for a spare pillow.
scene-several-murders-8 = The search party has to split up, and spends the first hour deciding who gets the sandwiches.

scene-quiet-morning-21 = The search party meets at the fountain with nobody to search for, and eats the sandwiches anyway.
scene-quiet-morning-22 = At school every hand goes up for the register. The schoolmistress is so pleased that she forgets the test.
scene-quiet-morning-23 = The children chalk a big nought on the town hall steps and play hopscotch round it.
scene-quiet-morning-24 = The ferry gives two cheerful hoots. The captain says that his elbow slipped.

scene-hurry-21 = The ferry captain has one seat left and a timetable to keep. He leans on the horn.
scene-hurry-22 = The schoolmistress says that she can wait all day. She says it in the voice that means she cannot.
scene-hurry-23 = The porter has been holding his trolley ready since breakfast. He would just like to know whose luggage.
scene-hurry-24 = Grandmothers are appearing at the windows with ladles. Supper will not be kept warm for ever.

scene-execution-15 = The ferry takes on one passenger, one suitcase and a bag of buns from Pappalardo.
scene-execution-16 = The ferry captain punches the ticket. He has never taken sides, only fares.
scene-execution-17 = Father Anselmo waves from the quay. He waves to everybody, so nothing can be read into it.
scene-execution-18 = The gangplank comes up. Somewhere across the roofs a child goes on practising scales.
scene-execution-19 = The children run along the harbour wall beside the ferry until they run out of wall.
scene-execution-20 = The porter asks what to write on the luggage label. They settle on “Elsewhere”.
scene-execution-21 = The band plays the farewell march. The ferry is slow, so they have to play it three times.
scene-execution-22 = A hat blows off the deck and floats back to the quay. The rule says nothing about hats.
scene-execution-23 = The gulls escort the ferry as far as the lighthouse, then come back for their supper.
scene-execution-24 = The Café Etna sends a hot chocolate down to the boat, and does not send the bill.

scene-honest-executed-17 = The whole town runs down the quay shouting “Sorry!” The ferry takes it for goodbye, and hoots.
scene-honest-executed-18 = The captain says that he only steers. He cannot turn round until the story is over.
scene-honest-executed-19 = Pappalardo sends a cake after the ferry by rowing boat. The icing says OOPS.
scene-honest-executed-20 = The town signs a card to say sorry. Everyone writes very small.
scene-honest-executed-21 = The suitcase was checked at the harbour: pyjamas, two peppermints and a photograph of the town.
scene-honest-executed-22 = Father Anselmo says that anyone can make a mistake. He had not meant everyone at once.
scene-honest-executed-23 = At least the island has a good beach. People keep telling each other about the beach.
scene-honest-executed-24 = The neighbours promise to look after the plants. By dusk the poor things have been watered eleven times.

scene-mafioso-executed-17 = The violin case is opened on the quay. It is full of other people's pocket money.
scene-mafioso-executed-18 = “Do you know who I am?” comes a shout from the ferry. For once, the town does.
scene-mafioso-executed-19 = The ferry captain counts the lifebelts before casting off, and again afterwards.
scene-mafioso-executed-20 = The schoolmistress gives the whole town a gold star. She has to cut it into very small pieces.
scene-mafioso-executed-21 = The black hat and dark glasses go to the school, for the dressing-up box.
scene-mafioso-executed-22 = The ferry is asked to take the long way round, by the choppy bit.
scene-mafioso-executed-23 = A lawyer comes running to stop the ferry. He had set his watch by the town hall clock.
scene-mafioso-executed-24 = For the first time in weeks, the sweet shop puts the big jar back in the window.

scene-third-innocent-7 = Three honest passengers in a row. The island is getting a name as a very nice place to be.
scene-third-innocent-8 = Three mistakes in a row. The shop has run out of cards that say sorry, so the town sends “Happy Birthday”.

scene-unanimous-8 = The town was of one mind. There was even a polite little scuffle over who should carry the suitcase.

scene-by-one-vote-8 = One vote. The porter, who had made a start on the other result, quietly changes the label.

scene-by-lot-8 = The smallest child in school did the choosing, with eeny, meeny, miny, moe.

scene-no-votes-8 = The ferry waits until six and sails with nobody on board. The captain enjoys it very much.

scene-tie-8 = The porter carries a suitcase halfway to the ferry and halfway back, and sits down on it.

scene-mercy-8 = With no passenger to take, the captain gives the children a ride round the lighthouse.

scene-town-won-9 = The kidnapped come blinking out of the cellar, the ferry fetches everyone back, and there is ice cream till midnight.
scene-town-won-10 = One long table is laid down the Corso. Everybody is home again, and the mafia do the washing-up.
scene-town-won-11 = Father Anselmo calls the register on the church steps, and at last there is an answer to every name.
scene-town-won-12 = The ferry comes home with everyone on deck. Even the mafia are let off, once they have said sorry properly.

scene-mafia-won-9 = The mafia let everyone come home, on one condition: from now on they get first pick of the ice cream.
scene-mafia-won-10 = The ferry brings everybody back, and they all have to line up on the quay and say “Well played.”
scene-mafia-won-11 = The mafia move into the town hall and abolish bedtime. The kidnapped are home in time to enjoy it.
scene-mafia-won-12 = With nobody left to trick, the mafia find it rather dull. They fetch everyone home and ask for another game.

scene-lovers-won-8 = They send the ferry to fetch everybody home. You cannot have a party with only two.

scene-jester-won-8 = A postcard comes from the island. It says “Made you do it”, and it was posted last week.

scene-nobody-won-8 = Everyone has ended up somewhere else. They all come home on the same ferry, not quite meeting each other's eye.
