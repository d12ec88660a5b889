-- Start a game and attack. Then try 30 bolts.
local BOLTS = 12

exile.define.skill("nova", {
  name = "Fire Nova",
  damage = 8,
  damage_type = "fire",
  projectile = {
    model = "fire_bolt",
    count = BOLTS,
    fan = 360 / BOLTS,
    speed = 7,
    range = 6,
  },
})

exile.on("skill_used", function(event)
  if event.user.kind == "hero" then
    event.user:unleash("nova", event.aim)
  end
end)
