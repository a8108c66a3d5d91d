#nullable enable
using System;
using System.Text;

namespace Throng
{
    public sealed partial class World
    {
        /// <summary>Those that stand now: the scenario's, and then those that commands have added.</summary>
        public (Obstacle Shape, string Name)[] GetObstacles()
        {
            byte[] names = Utf8.ReadBytes(room => { Api.WorldGetObstacleNames(Handle, room, out int length); return length; }).ToArray();
            Obstacle[] shapes = Lists.ToArray<Obstacle>(room => { Api.WorldGetObstacles(Handle, room, out int count); return count; });
            return Array.ConvertAll(shapes,
                shape => (shape, Encoding.UTF8.GetString(names, (int)shape.Name.Start, (int)shape.Name.Length)));
        }

        /// <summary>The y of the ground. Obstacles do not count.</summary>
        public float GetGroundHeight(float x, float z)
        {
            Api.WorldGetGroundHeight(Handle, x, z, out float height);
            return height;
        }

        /// <summary>Whether the line passes through no obstacle and no hill. Give the places of eyes, not of feet.</summary>
        public bool HasLineOfSight(Vec3 start, Vec3 end)
        {
            Api.WorldGetLineOfSight(Handle, start, end, out uint visible);
            return visible != 0;
        }

        /// <summary>The nearest place where a body of this radius is clear of obstacles and steep slopes.</summary>
        public Vec3 FindFreeSpot(Vec3 position, float radius)
        {
            Api.WorldFindFreeSpot(Handle, position, radius, out Vec3 spot);
            return spot;
        }

        /// <summary>The corners that a body of this radius would walk to, the last being where it ends.</summary>
        public Vec3[] FindPath(Vec3 start, Vec3 goal, float radius, out PathEnd end)
        {
            var corners = new Vec3[64]; // counting first would search twice
            int count = FindPath(corners, start, goal, radius, out end);
            if (Lists.Grow(ref corners, count)) FindPath(corners, start, goal, radius, out end);
            return corners.AsSpan(0, count).ToArray();
        }

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int FindPath(Span<Vec3> corners, Vec3 start, Vec3 goal, float radius, out PathEnd end)
        {
            Api.WorldFindPath(Handle, start, goal, radius, out uint ending, corners, out int count);
            end = (PathEnd)ending;
            return count;
        }

        /// <summary>The corners that a unit has yet to walk to. There are none while it walks straight.</summary>
        public Vec3[] GetUnitPath(uint id) => Lists.ToArray<Vec3>(room => GetUnitPath(room, id));

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetUnitPath(Span<Vec3> corners, uint id)
        {
            Api.WorldGetUnitPath(Handle, id, corners, out int count);
            return count;
        }
    }
}
