### What leads a reader back to the ballot, and on from the end of a game.

## The narrator's clock

time-span = **{ $length }** (do { $end })

## The count so far

count-heading = **{ $round }. deň{ $question ->
        [runoff] , druhé kolo
        [try] , súd
       *[other] { "" }
    }.** [Prejsť na hlasovanie]({ $link })
count-others =
    { $count ->
        [few] a { $count } ďalší
       *[other] a { $count } ďalších
    }
to-the-runoff = Hlasy sú vyrovnané. **[Hlasujte znova v druhom kole]({ $link })**
runoff-call = Je to nerozhodne. Hlasujte znova!

## In place of a private panel's countdown

panel-outdated = Toto je starší stav.

## The end of a game

to-the-story = [Ako to celé bolo]({ $link }): kľúčové chvíle a celý príbeh
ending-recap = Hra sa skončila. [Výsledok a kto bol kto]({ $ending }) · [Ako to celé bolo]({ $story })
ending-mafia = Mafia: { $names }

## Pins

permission-name-pin-messages = Pripínať správy (Pin Messages)
permission-pin-messages = **{ permission-name-pin-messages }**, aby som mohol pripnúť hlasovanie, keď ho debata odsunie
cure-too-many-pins = Kanál má toľko pripnutých správ, koľko Discord dovoľuje, takže v ňom hlasovanie nepripínam. Niektoré odopni.
