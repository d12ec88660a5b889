-- Defines a class's masteries with their boons.

---@class base.BoonRow: exile.BoonFields
---@field [1] string # The id.

---@param style string
---@return fun(id: string, fields: exile.MasteryFields, boons: base.BoonRow[])
return function(style)
  local count = 0
  return function(id, fields, boons)
    count = count + 1
    fields.style, fields.order = style, count
    exile.define.mastery(id, fields)
    for order, boon in ipairs(boons) do
      exile.define.boon(boon[1], {
        name = boon.name,
        icon = boon.icon,
        stats = boon.stats,
        modifiers = boon.modifiers,
        mastery = id,
        order = order,
      })
    end
  end
end
