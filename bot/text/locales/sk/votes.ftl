### What the people at a table decide together.

button-remove = Odobrať hráča…
button-agree-to-close = Hlasovať za zavretie stola
button-agree-to-stop = Hlasovať za koniec hry
menu-remove = Kto má odísť od stola?
remove-at-once = Koho vyberieš, ten hneď odíde od stola. Môže sa pridať znova.
remove-by-vote = Tvoja voľba je hlas a pri stole ju bude vidno. Hráč odíde, len čo ho vyberie nadpolovičná väčšina ľudí pri stole.
votes-title = Hlasovanie
votes-line =
    { $proposal ->
        [start] Začať hru
        [stop] Skončiť
       *[remove] Nech odíde { $target }
    }: za **{ $count }**, treba { $needed }
vote-counted = Tvoj hlas mám. Za: { $count }, treba: { $needed }, teda nadpolovičnú väčšinu ľudí pri stole.
vote-withdrawn = Tvoj hlas už neplatí.
lobby-stopped = Stôl je zavretý.
stop-proposed = Jeden hráč hru ukončiť nemôže, a tak je to zatiaľ len tvoj návrh. Hra sa skončí, len čo ho podporí väčšina.
table-stop-proposed = 🛑 Padol návrh ukončiť hru. Kto súhlasí, môže zaň hlasovať pod poslednými kartami.
refused-seated-only = To môžu len ľudia pri tomto stole alebo správca servera, ktorý pri ňom nehral.
refused-last-person = Z ľudí už žiješ len ty a o výsledok ide aj ostatným, takže hru ukončiť nemôžeš. Ak napíšeš `/mafiani leave` (po česky `odejít`), boti ju hneď dohrajú.
refused-already-gone = Tento hráč už pri stole nesedí.
refused-nobody-to-remove = Nikto ďalší pri stole nesedí.
refused-too-late-to-withdraw = Toto hlasovanie sa už skončilo, takže niet čo brať späť.
