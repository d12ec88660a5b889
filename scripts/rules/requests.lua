-- Hands what a player's interface asks for to the rule that answers it.

---@type table<string, fun(hero: exile.Entity, data: table): string?>
local answers = {}

local requests = {}

---An answer that returns a text has refused, and the player is told why. Trust nothing in `data`.
---@param name string
---@param answer fun(hero: exile.Entity, data: table): string?
function requests.on(name, answer)
  answers[name] = answer
end

exile.on("request", function(event)
  local answer = answers[event.name]
  if not answer then
    return
  end
  local has_ended, refusal = exile.try(answer, event.hero, type(event.data) == "table" and event.data or {})
  if not has_ended then
    refusal = "That did not work"
  end
  if refusal then
    event.hero:notify(refusal)
    event.hero.zone:play("refusal", event.hero.at)
  end
end)

return requests
