-- The /throng command.
---@type minetest_mod.Mod
local mod = ...

local CREATURES = "wolf, normal, aggressive, pacifist, sheep, bird, zombie or skeleton"

---@param files table
---@param wildlife table
return function(files, wildlife)
    ---@type table<string, fun(player: table?, first: string, rest: string): boolean, string?>
    local verbs = { record = files.toggle_recording }

    function verbs.spawn(player, name, count)
        if not player then return false, "Only a player who is in the game can spawn." end
        local ahead = player:get_pos() + minetest.yaw_to_dir(player:get_look_horizontal()) * 3
        if count ~= "" and not count:find("^[1-9]%d?%d?$") then return false, "The count is from 1 to 999." end
        if wildlife.spawn(name, ahead, tonumber(count)) then return true end
        return false, ("There is no %q. Try %s."):format(name, CREATURES)
    end

    function verbs.set(_, path, value)
        mod.world:submit({ verb = "set_table", path = path, value = value })
        return true, path .. " is now " .. value
    end

    minetest.register_chatcommand("throng", {
        params = "spawn <creature> [<count>] | set <path> <value> | record",
        description = "Make creatures, change their tables, or start or stop a recording",
        privs = { server = true },
        func = function(name, text)
            local verb, first, rest = text:match("^(%S*)%s*(%S*)%s*(.-)%s*$")
            if not verbs[verb] then return false end
            local returned, done, message = pcall(verbs[verb], minetest.get_player_by_name(name), first, rest)
            if not returned then return false, tostring(done) end
            return done, message
        end,
    })
end
