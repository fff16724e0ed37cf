using UnityEngine;

namespace Mien.Unity
{
    /// <summary>
    /// Mien's space is right-handed and Unity's is left-handed, so X changes its sign between them. So does an angle
    /// about Y, such as a facing or a turn.
    /// </summary>
    public static class Coordinates
    {
        public static Point3 ToMien(this Vector3 vector) => new(0 - vector.x, vector.y, vector.z);

        public static Vector3 ToUnity(this Point3 point) => new((float)(0 - point.X), (float)point.Y, (float)point.Z);
    }
}
