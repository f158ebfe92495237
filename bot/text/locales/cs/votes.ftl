### What the people at a table decide together.

button-remove = Odebrat hráče…
button-agree-to-close = Hlasovat pro zavření stolu
button-agree-to-stop = Hlasovat pro konec hry
menu-remove = Kdo má odejít od stolu?
remove-at-once = Koho vybereš, ten hned odejde od stolu. Může se přidat znovu.
remove-by-vote = Tvá volba je hlas a u stolu bude vidět. Hráč odejde, jakmile ho vybere nadpoloviční většina lidí u stolu.
votes-title = Hlasování
votes-line =
    { $proposal ->
        [start] Začít hru
        [stop] Skončit
       *[remove] Ať odejde { $target }
    }: pro **{ $count }**, potřeba { $needed }
vote-counted = Tvůj hlas mám. Pro: { $count }, potřeba: { $needed }, tedy nadpoloviční většina lidí u stolu.
vote-withdrawn = Tvůj hlas už neplatí.
lobby-stopped = Stůl je zavřený.
stop-proposed = Jeden hráč hru ukončit nemůže, a tak je to zatím jen tvůj návrh. Hra skončí, jakmile ho podpoří většina.
table-stop-proposed = 🛑 Padl návrh ukončit hru. Kdo souhlasí, může pro něj hlasovat pod posledními kartami.
refused-seated-only = To mohou jen lidé u tohoto stolu nebo správce serveru, který u něj nehrál.
refused-last-person = Z lidí už žiješ jen ty a o výsledek jde i ostatním, takže hru ukončit nemůžeš. Když napíšeš `/mafiani odejít`, boti ji hned dohrají.
refused-already-gone = Tenhle hráč už u stolu nesedí.
refused-nobody-to-remove = Nikdo další u stolu nesedí.
refused-too-late-to-withdraw = Tohle hlasování už skončilo, takže není co brát zpět.
