### Choosing to be called he, she or neither.

command-pronouns = oslovení
command-pronouns-about = Vyber si, v jakém rodě o tobě mám mluvit, a to na všech serverech
button-pronouns = Oslovení
button-pronouns-he = On
button-pronouns-she = Ona
button-pronouns-neither = Neutrálně
pronouns-now =
    { GENDER($holder) ->
        [he] Mluvím o tobě **v mužském rodě**: občan, hlasoval.
        [she] Mluvím o tobě **v ženském rodě**: občanka, hlasovala.
       *[other] Mluvím o tobě **neutrálně**, bez mužských a ženských tvarů. Jen role mají svůj základní název.
    }
pronouns-about = Vybírat nemusíš a změnit to můžeš kdykoli. Volba platí na všech serverech a ostatní hráči ji poznají z toho, jak o tobě mluvím.
