### Claims on record.

button-claim = Make a claim
button-claim-cattani = I am Cattani
button-claim-mafia = Someone is mafia…
button-claim-honest = Someone is honest…
menu-claim-mafia = Who is mafia?
menu-claim-honest = Who is honest?
claim-about = Put something on record for the whole town. You may lie. At the end I show which claims were true.
claim-made = Your claim is on record.
claimed =
    { $name } claims: { $assertion ->
        [cattani] “I am Cattani.”
        [mafia] “{ $about } is mafia.”
       *[honest] “{ $about } is honest.”
    }
claim-unconfirmed = Anyone may claim anything. I confirm nothing.
refused-cannot-claim = Only a living player can make a claim, and only by day.
refused-already-claimed = You have already claimed that today.
refused-too-many-claims = A player can make { $limit } claims a day.
