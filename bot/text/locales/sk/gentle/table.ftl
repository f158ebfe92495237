### The messages of ../table.ftl that a gentle table hears differently.

permission-manage-messages = **{ permission-name-manage-messages }**, aby som upratoval zmenené hlasy a mazal správy a reakcie vyradených
voice-linked = V kanáli { $channel } stlmím vyradených a v noci všetkých hráčov
doctor-thread = Vo vlákne sa nedá zakázať písanie jednotlivcom, a tak tu správy vyradených mažem.
permission-manage-roles = **{ permission-name-manage-roles }**, v kanáli Spravovať oprávnenia (Manage Permissions), aby som vyradeným zakázal písať a na noc zavrel kanál
permission-mute-members = **{ permission-name-mute-members }**, aby som v prepojenom hlasovom kanáli stlmil vyradených a v noci všetkých hráčov
