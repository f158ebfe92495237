### The narrator in a voice channel.

narrator-busy = 🔈 I can be in only one voice channel on a server, and another game has me. Until it ends, this game has no narrator in voice.
narrator-kicked = 🔈 I was disconnected from the voice channel, so I tell the rest of this game only in writing.

## `spoken-KEY` is said in place of the message KEY. A voice reads a number in its basic form, never as an ordinal.

spoken-deal-set-up =
    There { $mafia ->
        [one] is one mafioso
       *[other] are { $mafia } mafiosi
    } among you.
spoken-nightfall = Palermo falls asleep.
spoken-paused = The game is paused.
# In two sentences, so that only one has to be made for each name.
spoken-executed =
    { $name } was executed. { $side ->
        [mafia] That was a mafioso.
        [town] That was an honest citizen.
       *[unknown] { "" }
    }

## For the ballots that follow the day's first

spoken-runoff = It is a tie. Vote again.
spoken-trial = Guilty or not guilty? Vote now.

## A seat's emoji, for a name that cannot be said or that two players have

# Names that would be heard as no name at all, each word with a capital.
spoken-nobody = Nobody, No One, Noone, No Body, None
spoken-namesake = { $name } the { $sign }
spoken-seat =
    { $seat ->
        [1] Fox
        [2] Bear
        [3] Frog
        [4] Panda
        [5] Lion
        [6] Pig
        [7] Monkey
        [8] Octopus
        [9] Owl
        [10] Turtle
        [11] Unicorn
        [12] Bee
        [13] Whale
        [14] Butterfly
        [15] Ladybird
        [16] Penguin
        [17] Crab
        [18] Elephant
        [19] Giraffe
        [20] Dolphin
        [21] Apple
        [22] Lemon
        [23] Grapes
        [24] Watermelon
        [25] Cherries
        [26] Pineapple
        [27] Kiwi
        [28] Coconut
        [29] Carrot
        [30] Corn
        [31] Mushroom
        [32] Pretzel
        [33] Cheese
        [34] Pizza
        [35] Doughnut
        [36] Cookie
        [37] Cactus
        [38] Sunflower
        [39] Rose
        [40] Clover
        [41] Guitar
        [42] Trumpet
        [43] Violin
        [44] Drum
        [45] Dice
        [46] Target
        [47] Balloon
        [48] Present
        [49] Bell
        [50] Key
        [51] Bicycle
        [52] Train
        [53] Rocket
        [54] Boat
        [55] Anchor
        [56] Diamond
        [57] Compass
        [58] Rainbow
        [59] Fire
       *[60] Volcano
    }
