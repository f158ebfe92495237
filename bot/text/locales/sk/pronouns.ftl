### Choosing to be called he, she or neither.

command-pronouns = pronouns
command-pronouns-about = Vyber si, v akom rode mám o tebe hovoriť, a to na všetkých serveroch
button-pronouns = Oslovenie
button-pronouns-he = On
button-pronouns-she = Ona
button-pronouns-neither = Neutrálne
pronouns-now =
    { GENDER($holder) ->
        [he] Hovorím o tebe **v mužskom rode**: občan, hlasoval.
        [she] Hovorím o tebe **v ženskom rode**: občianka, hlasovala.
       *[other] Hovorím o tebe **neutrálne**, bez mužských a ženských tvarov. Len roly majú svoj základný názov.
    }
pronouns-about = Vyberať nemusíš a zmeniť to môžeš kedykoľvek. Voľba platí na všetkých serveroch a ostatní hráči ju spoznajú podľa toho, ako o tebe hovorím.
