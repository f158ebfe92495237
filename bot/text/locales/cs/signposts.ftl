### Co čtenáře vrací k hlasování a co ho vede dál od konce hry.

## Průběžný stav

count-heading = **{ $round }. den{ $question ->
        [runoff] , druhé kolo
        [try] , soud
       *[other] { "" }
    }.** [Přejít k hlasování]({ $link })
count-others =
    { $count ->
        [few] a { $count } další
       *[other] a { $count } dalších
    }
to-the-runoff = Hlasy jsou vyrovnané. **[Hlasujte znovu ve druhém kole]({ $link })**
runoff-call = Je to nerozhodně. Hlasujte znovu!

## Vypravěčovy hodiny

time-span = **{ $length }** (do { $end })

## Místo odpočtu na soukromém panelu

panel-outdated = Tohle je dřívější stav.

## Konec hry

to-the-story = [Jak to všechno bylo]({ $link }): klíčové chvíle a celý příběh
ending-recap = Hra skončila. [Výsledek a kdo byl kdo]({ $ending }) · [Jak to všechno bylo]({ $story })
ending-mafia = Mafie: { $names }

## Připínání

permission-name-pin-messages = Připínat zprávy
permission-pin-messages = **Připínat zprávy**, abych mohl připnout hlasování, když ho debata odsune
cure-too-many-pins = Kanál má tolik připnutých zpráv, kolik Discord dovoluje, takže v něm hlasování nepřipínám. Některé odepni.
