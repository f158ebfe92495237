### Getting people together: plans, pings, ready checks, latecomers and the podium.

## The lobby

button-invite-voice = Invite the voice channel
button-ready-check = Ready check
button-here = I'm here
button-start-without = Start without them
lobby-unready = Whoever has { $mark } plays only if they press **Join**.
lobby-call = There is a seat for you in the [lobby]({ $link }). Press **I'm here** to play.
ready-check = **Is everybody here?** Whoever has not pressed **I'm here** loses their seat { $time }.
ready-check-awaited = Still to answer: { $names }
ready-check-over = The ready check is over. The [lobby]({ $link }) shows who is here.
start-unready = These people have not said that they are here: { $names }. They get a role only if they do.
seat-is-yours = You are at the table.
rematch-opened = The lobby is open, with the same host 👑.
refused-check-running = A ready check is running already.
refused-too-many-checks = A lobby can have { $limit } ready checks.
refused-nobody-to-invite = Everyone in the voice channel who can see this lobby has a seat already.
refused-too-many-invitations = A channel can send { $limit } invitations in { $minutes } minutes. People can still press **Join**.

## Latecomers

button-play-next = Play next
button-stop-waiting = I cannot wait
button-take-filler = Take its seat now
waiting = You have a seat in this channel's next game, and I will ping you when its lobby opens.
filler-on-offer = Or you can play at once in place of the computer { $name }, with its role.
not-waiting = You are off the list for the next game.
seated-meanwhile = The next table is open already, and you have a seat at it. Its **Leave** button takes you out.
refused-plays-next-anyway = You are at this table, so a rematch seats you anyway.
refused-too-many-waiting = { $limit } people are waiting already, which is as many as a table seats.

## Pings

command-notify = notify
command-notify-about = Get a ping when a lobby opens on this server
button-notify = Notify me
button-stop-notifying = Stop pinging me
notify-on = I will ping you when a lobby of { $game } opens on this server, at most once in { $hours } hours.
notify-off = I will not ping you about new lobbies any more.
lobby-ping = A [lobby]({ $link }) of { $game } is open.
refused-too-many-to-notify = I can ping { $limit } people on one server, and that many have asked already.

## Plans

command-plan = plan
command-plan-about = Plan a game night, or see and change those that are planned
option-when = when
option-plan-when-about = Such as Friday 20:00 or tomorrow 8pm. Leave it out to see the plans
field-when = Day and time
when-example = Friday 20:00
when-unclear = I found no day and time in “{ $typed }”. Type both, as in “{ $example }”.
when-out-of-reach = I understood { $time }, but a plan must lie ahead, and within a year.
when-understood =
    I understood **{ $time }**.
    By your own clock that is { $own }, { $countdown }. Nothing is saved yet.
when-zone = A server manager sets the time zone in the server's settings, under Hours and time zone.
button-new-plan = Plan a game night
button-other-time = Another time…
button-once = Save for once
button-weekly = Save for every week
button-sign-up = Sign up
button-cannot-come = I cannot come
button-manage-plan = Change…
button-cancel-plan = Cancel the evening
button-skip-week = Skip this one
button-end-plan = Cancel for good
menu-plan = Sign up, change or cancel…
plans-title = Planned game nights
no-plans = Nothing is planned yet.
plan-title = Game night: { $game }
plan-weekly = every week
plan-about = Sign up, and I will remind you and keep you a seat. The lobby opens here by itself.
plan-signed-up = Signed up: { $count }
plan-saved = The evening is planned.
plan-event = To get a seat, sign up here: { $link }
plan-over =
    { $stage ->
        [opened] The evening has begun.
        [empty] Nobody signed up, so no lobby was opened.
        [missed] I could not open the lobby in time.
       *[cancelled] The evening is cancelled.
    }
plan-reminder = The [game night]({ $link }) begins { $time }.
plan-moved = The [game night]({ $link }) has moved to { $date }. You stay signed up.
plan-cancelled = The game night of { $date } is cancelled.
plan-missed = I could not open the lobby for { $date } in time, because I was away or the channel was in use. I am sorry.
plan-waits = It is time for the game night, but a game is still running here. I will call you once it has ended.
signed-up = You are signed up.
not-signed-up = You are not signed up.
refused-plan-gone = That evening has begun, or has been cancelled.
refused-plan-exists = An evening is planned in this channel for that time already.
refused-organiser-only = Only whoever planned it, or a server manager, can change it.
refused-too-many-plans = A server can have { $limit } plans. Cancel one first.
refused-too-many-own-plans = One person can have { $limit } plans, unless they manage the server. Cancel one first.
refused-too-many-plan-changes = One person can make or change { $limit } plans an hour.

## The words in a typed time, without accents. The names of days and months come with the library.

when-every = every each weekly
when-next = next
when-filler = this on the
when-in = in
when-at = at from
when-am = am morning
when-pm = pm evening afternoon night

## The podium

button-end-evening = End the evening
podium-title = Tonight's podium
podium-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
evening-already-over = That evening has had its podium.
evening-goes-on = A table is open here, so the evening goes on. The podium comes once it has closed.
refused-join-first = Your seat is only held for you. Press **Join** first.
