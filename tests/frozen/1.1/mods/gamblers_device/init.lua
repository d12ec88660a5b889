-- Other rules for the map device: what it accepts, how many portals, what spends one, where it leads.

local PRICE =
  exile.setting("price", { label = "Gold for a portal", default = 50, min = 10, max = 500, step = 10 })

exile.patch.device("base:map_device", {
  portals = 1,
  accepts = function(item)
    return item.id == "base:gold" and item.count >= PRICE
  end,
  cost = function()
    return PRICE
  end,
  spends = function()
    return false
  end,
  -- The menu calls this too, so the result depends on the gold and is not random.
  destination = function(gold)
    local zones = {}
    for _, id in ipairs(exile.ids.zone()) do
      if exile.get.zone(id).level then
        zones[#zones + 1] = id
      end
    end
    return { zone = zones[gold.count % #zones + 1], level = 1 + math.floor(PRICE / 50) }
  end,
})

exile.on("hero_entered", function(event)
  if event.via and event.via.valid and event.via.id == "base:map_portal" then
    event.zone.data.portal = event.via
  end
end)

exile.on("hero_died", function(event)
  local portal = event.hero.zone.data.portal
  if portal and portal.valid then
    portal:become("base:spent_socket")
  end
end)
