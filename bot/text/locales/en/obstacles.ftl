## What keeps people from seeing the game or taking part in it

link-previews = -# No text below this line? In your Discord settings, open **Chat** and turn on **embeds and link previews**.

paused-permissions = I cannot write in { $channel }, so the game is paused. Ask a server manager to give me my permissions back.
paused-timed-out = A moderator has timed me out, so I cannot write in { $channel } and the game is paused. Ask a moderator to remove my timeout.
paused-refused = Discord refuses my messages in { $channel }, so the game is paused. Ask a server manager to check the AutoMod rules, and to type `/{ $game } doctor` there.
paused-locked = The thread { $channel } is locked and nobody can vote, so the game is paused. Ask a moderator to unlock it.
paused-hidden = Too many players cannot see { $channel }, so the game is paused. Ask a server manager to let them view the channel and read its history, and connect to it if it is a voice channel.
paused-until = The clock stands still, and every vote is kept. I will wait until { $until }.
paused-too-long = The game in { $channel } has ended, because it was paused for too long. You are free to join another.
channel-open-again = The channel is open again, and the game goes on.
thread-reopened = This thread was archived. I have reopened it, because it is still needed for the game.
shut-out = You cannot see { $channel }, where your game goes on. Ask a server manager to let you back in. Until then, the button below shows the game and takes your vote.
slowed-down = Slowmode in { $channel } holds back my messages, and the game waits for each of them. Ask a moderator to turn it off, or to give me **Bypass Slowmode**.

message-refused = Discord would not take this message. Its buttons still work.
message-refused-in-game = Discord would not take this message. The game goes on: press **{ $panel }** to see how it stands, and to make your move.
reply-refused = I heard you, but Discord would not take my answer.
