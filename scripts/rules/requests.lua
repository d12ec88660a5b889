-- Dispatches each request from a player's interface to its handler.

---@type table<string, fun(hero: exile.Entity, data: table): string?>
local handlers = {}

local requests = {}

---Registers a handler. It refuses by returning a text, which the player is shown. `data` is untrusted.
---@param name string
---@param handler fun(hero: exile.Entity, data: table): string?
function requests.on(name, handler)
  handlers[name] = handler
end

exile.on("request", function(event)
  local handler = handlers[event.name]
  if not handler then
    return
  end
  local data = type(event.data) == "table" and event.data or {}
  local ok, refusal = exile.try(handler, event.hero, data)
  if not ok then
    refusal = "That did not work"
  end
  if refusal then
    event.hero:notify(refusal)
    event.hero.zone:play("refusal", event.hero.at)
  end
end)

return requests
