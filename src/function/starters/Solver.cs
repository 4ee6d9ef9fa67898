// Save this as Solver.cs and write FindPath. With Mono, run:
//   mcs Solver.cs
//   pathlight judge -- mono Solver.exe
// With .NET, put it in place of Program.cs in a `dotnet new console` project, and run:
//   dotnet build -o out
//   pathlight judge -- dotnet out/NAME.dll
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

public static class Solver
{
    // Every cell from the start to the goal, or none if there is no path.
    // grid[x, y] is 0 for a wall, and otherwise the cost of entering the cell.
    // Print anything else with Debug.Log.
    static List<Vector2Int> FindPath(int[,] grid, Vector2Int start, Vector2Int goal)
    {
        // YOUR SEARCH GOES HERE
        return new List<Vector2Int>();
    }

    public static void Main()
    {
        string[] words = Console.In.ReadToEnd().Split(new char[0], StringSplitOptions.RemoveEmptyEntries);
        int[] n = words.Take(6).Select(int.Parse).ToArray();
        var grid = new int[n[0], n[1]];
        for (int y = 0; y < n[1]; y++)
            for (int x = 0; x < n[0]; x++)
                grid[x, y] = words[6 + y][x] == '#' ? 0 : Math.Max(words[6 + y][x] - '0', 1);
        var path = FindPath(grid, new Vector2Int(n[2], n[3]), new Vector2Int(n[4], n[5]));
        Console.WriteLine("[" + string.Join(", ", path ?? new List<Vector2Int>()) + "]");
    }
}

// Stand-ins for the parts of Unity that a search uses, so that it runs outside the editor.
namespace UnityEngine
{
    public class MonoBehaviour { }

    public struct Vector2Int : IEquatable<Vector2Int>
    {
        public int x, y;
        public Vector2Int(int x, int y) { this.x = x; this.y = y; }
        public static Vector2Int zero => new Vector2Int(0, 0);
        public static Vector2Int one => new Vector2Int(1, 1);
        public static Vector2Int up => new Vector2Int(0, 1);
        public static Vector2Int down => new Vector2Int(0, -1);
        public static Vector2Int left => new Vector2Int(-1, 0);
        public static Vector2Int right => new Vector2Int(1, 0);
        public int sqrMagnitude => x * x + y * y;
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public static float Distance(Vector2Int a, Vector2Int b) => (a - b).magnitude;
        public static Vector2Int RoundToInt(Vector2 v) => new Vector2Int(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y));
        public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new Vector2Int(a.x + b.x, a.y + b.y);
        public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new Vector2Int(a.x - b.x, a.y - b.y);
        public static Vector2Int operator *(Vector2Int a, int by) => new Vector2Int(a.x * by, a.y * by);
        public static bool operator ==(Vector2Int a, Vector2Int b) => a.Equals(b);
        public static bool operator !=(Vector2Int a, Vector2Int b) => !a.Equals(b);
        public static implicit operator Vector2(Vector2Int v) => new Vector2(v.x, v.y);
        public bool Equals(Vector2Int other) => x == other.x && y == other.y;
        public override bool Equals(object other) => other is Vector2Int && Equals((Vector2Int)other);
        public override int GetHashCode() => x * 7919 + y;
        public override string ToString() => $"({x}, {y})";
    }

    public struct Vector2 : IEquatable<Vector2>
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero => Vector2Int.zero;
        public static Vector2 one => Vector2Int.one;
        public static Vector2 up => Vector2Int.up;
        public static Vector2 down => Vector2Int.down;
        public static Vector2 left => Vector2Int.left;
        public static Vector2 right => Vector2Int.right;
        public float sqrMagnitude => x * x + y * y;
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float by) => new Vector2(a.x * by, a.y * by);
        public static bool operator ==(Vector2 a, Vector2 b) => (a - b).sqrMagnitude < 1e-10f;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public bool Equals(Vector2 other) => x == other.x && y == other.y;
        public override bool Equals(object other) => other is Vector2 && Equals((Vector2)other);
        public override int GetHashCode() => x.GetHashCode() ^ (y.GetHashCode() << 2);
        public override string ToString() => $"({x}, {y})";
    }

    public static class Mathf
    {
        public const float Infinity = float.PositiveInfinity;
        public static int Abs(int a) => Math.Abs(a);
        public static float Abs(float a) => Math.Abs(a);
        public static int Min(int a, int b) => Math.Min(a, b);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static int Max(int a, int b) => Math.Max(a, b);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static int Clamp(int a, int low, int high) => Min(Max(a, low), high);
        public static float Sqrt(float a) => (float)Math.Sqrt(a);
        public static float Pow(float a, float power) => (float)Math.Pow(a, power);
        public static int RoundToInt(float a) => (int)Math.Round(a);
        public static int FloorToInt(float a) => (int)Math.Floor(a);
        public static int CeilToInt(float a) => (int)Math.Ceiling(a);
    }

    public static class Debug
    {
        public static void Log(object message) => Console.Error.WriteLine(message);
        public static void LogWarning(object message) => Log(message);
        public static void LogError(object message) => Log(message);
    }
}
